const DIGITS = /^digits .*\n/;

/**
 * Whether an edit only mended a puzzle, so that the player's digits still mean something. Both are
 * in their standard form. Moving a wall changes two cages, which in a small puzzle is half of them.
 */
export function isCorrectionOf(edited: string, original: string): boolean {
  // With other digits, what the player wrote would show as other numbers.
  if (DIGITS.exec(edited)?.[0] !== DIGITS.exec(original)?.[0]) return false;
  if (countCells(edited) !== countCells(original)) return false;
  const [before, after] = [original, edited].map((text) =>
    text.replace(DIGITS, '').trimEnd().split('\n'),
  );
  const kept = before.filter((cage) => after.includes(cage)).length;
  const changed = before.length - kept;
  return kept > changed || (changed === 2 && kept === 2) || (changed === 1 && after.length <= 3);
}

/** In the standard form, each cell follows a space or a comma. */
export function countCells(puzzle: string): number {
  return puzzle.replace(DIGITS, '').split(/[ ,]/).length - 1;
}
