import { digitOf, type Digit, type Rules } from '../src/core/puzzle/rules';

export interface Typed {
  /** What the keys so far mean, or 0 if they mean no digit. */
  readonly digit: Digit;
  /** This key and the one before make one number. */
  readonly completes: boolean;
  /** A second key could make another number of it. */
  readonly mayGoOn: boolean;
}

/** Reads a number key. `held` is the key before it, if that came a moment ago and may go on. */
export function readNumberKey(rules: Rules, key: number, held?: number): Typed {
  const completed = held === undefined ? 0 : digitOf(rules, 10 * held + key);
  if (completed > 0) return { digit: completed, completes: true, mayGoOn: false };
  const longer = rules.values.filter((value) => value >= 10 && Math.floor(value / 10) === key);
  // Where one number alone begins with this key, there is nothing to wait for.
  const digit = digitOf(rules, key) || (longer.length === 1 ? digitOf(rules, longer[0]) : 0);
  return { digit, completes: false, mayGoOn: longer.length > 0 };
}
