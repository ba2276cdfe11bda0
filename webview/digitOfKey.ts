/** The digit that a key press means, on any layout. */
export function digitOfKey({ key, code }: { key: string; code: string }): number | undefined {
  // With Shift held or Num Lock off, Windows reports the numpad's digits as arrows.
  // On AZERTY the top row gives symbols unless Shift is held.
  const digit = /^\d$/.exec(key)?.[0] ?? /^(?:Numpad|Digit)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}
