import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  allowedIn,
  markDigitSet,
  nameOfDigitSet,
  withPencilledSign,
} from '../../src/core/game/marking';
import { excerpt } from '../../src/core/language/diagnostic';
import { combinationsOf, mayFit } from '../../src/core/puzzle/combinations';
import { labelOf, type Cage } from '../../src/core/puzzle/puzzle';
import { valuesOf, type Digits } from '../../src/core/puzzle/rules';
import { Button } from '../controls/Button';
import { act } from '../state/playing';
import { cursorCage } from '../state/selection';
import { board, rules, size } from '../state/snapshot';

const MOST_LISTED = 40;

/** The digit sets that reach the selected cage's target. */
export function Combinations(): JSX.Element | null {
  const cage = cursorCage.value?.cage && withPencilledSign(cursorCage.value.cage, board.value);
  const sets = useMemo(
    () => cage && combinationsOf(cage, rules.value, MOST_LISTED),
    [cursorCage.value, cage?.operator],
  );
  if (!cage || !sets) return null;
  const allowed = allowedIn(cage, board.value);
  return (
    <section class="combinations" aria-label="Digit sets">
      <h2>{excerpt(labelOf(cage))}</h2>
      {sets.complete && sets.found.length > 0 ? (
        <ul>
          {sets.found.map((digits) => (
            <DigitSetItem
              cage={cage}
              digits={digits}
              fits={mayFit(cage, size.value, digits, allowed)}
            />
          ))}
        </ul>
      ) : (
        <p>{sets.complete ? 'No digits make this.' : 'Too many digit sets to list.'}</p>
      )}
    </section>
  );
}

function DigitSetItem({
  cage,
  digits,
  fits,
}: {
  cage: Cage;
  digits: Digits;
  fits: boolean;
}): JSX.Element {
  const text = valuesOf(rules.value, digits).join(' ');
  const set = nameOfDigitSet(cage, digits);
  const isStruck = board.value.struck.includes(set);
  if (!fits)
    return (
      <li class="out">
        <s>
          {text}
          <span class="unseen">, ruled out</span>
        </s>
      </li>
    );
  return (
    <li class={isStruck ? 'out' : undefined}>
      <Button
        tip={isStruck ? 'Bring this set back' : 'Strike this set out'}
        pressed={isStruck}
        onPress={() => act({ kind: 'strike', set, isStruck: !isStruck })}
      >
        {isStruck ? <s>{text}</s> : text}
      </Button>
      <Button
        icon="edit"
        name={`Make ${text} the cage's marks`}
        disabled={isStruck}
        onPress={() => act(markDigitSet(cage, board.value, digits))}
      />
    </li>
  );
}
