// What a key press means, on any layout and system.

interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly shiftKey?: boolean;
}

export function digitOfKey({ key, code }: KeyPress): number | undefined {
  // On a Russian keyboard, ? is Shift+7.
  if (key === '?') return undefined;
  // With Shift held or Num Lock off, Windows reports the numpad's digits as arrows.
  // On AZERTY the top row gives symbols unless Shift is held.
  const digit = /^\d$/.exec(key)?.[0] ?? /^(?:Numpad|Digit)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** A letter in lower case, or the key's name. In another alphabet a key means what it does in English. */
export function nameOfKey({ key, code, shiftKey }: KeyPress): string {
  if ([...key].length > 1) return key;
  const isForeign = /(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  if (code === 'Slash' && shiftKey && (isForeign || key === ',' || key === '؟')) return '?';
  return ((isForeign ? /^Key(.)$/.exec(code)?.[1] : undefined) ?? key).toLowerCase();
}

/** "Ctrl+Shift+Z" as a Mac writes it, "⇧⌘Z", if the browser runs on one. */
export function shortcutFor(keys: string, userAgent = navigator.userAgent): string {
  if (!userAgent.includes('Mac')) return keys;
  return keys.replace(/Ctrl\+(Shift\+)?/g, (_, shift?: string) => (shift ? '⇧⌘' : '⌘'));
}

/** A phone or a tablet is not told to press keys. */
export function hasKeyboard(): boolean {
  return !matchMedia('(pointer: coarse)').matches;
}
