import type { Cell } from '../puzzle/puzzle';
import { findLineOfCell, type Draft } from './draft';
import { printCells } from './print';

/**
 * What a person should check against the picture that a puzzle was read from. It is a comment in the
 * text, so it is undone, saved and reloaded with the cages that it is about.
 */
export interface NotedDoubt {
  readonly cells: readonly Cell[];
  readonly message: string;
  /** The whole comment. */
  readonly note: string;
}

const NOTE = /^# doubt in the picture \(([\d,]*)\): (.*)$/;
/** A doubt about a wall lies in two cages. Redrawing one cage does not settle a wider one. */
const MOST_CAGES_SETTLED = 2;

export function withDoubts(text: string, doubts: readonly Omit<NotedDoubt, 'note'>[]): string {
  const notes = doubts.map(
    ({ cells, message }) => `# doubt in the picture (${printCells(cells)}): ${message}\n`,
  );
  return text + notes.join('');
}

export function doubtsIn({ lines, size = 0 }: Draft): NotedDoubt[] {
  return lines.flatMap((note) => {
    const [, listed, message] = NOTE.exec(note) ?? [];
    const cells = (listed?.match(/\d+/g) ?? []).map((number) => Number(number) - 1);
    if (message === undefined) return [];
    return [{ cells: cells.filter((cell) => cell >= 0 && cell < size * size), message, note }];
  });
}

export function withoutNotes(text: string, notes: readonly string[]): string {
  return text
    .split('\n')
    .filter((line) => !notes.includes(line))
    .join('\n');
}

/** The notes that drawing a cage on these cells answers. */
export function notesSettledBy(draft: Draft, drawn: readonly Cell[]): string[] {
  return doubtsIn(draft)
    .filter(({ cells }) => cells.some((cell) => drawn.includes(cell)))
    .filter(
      ({ cells }) =>
        new Set(cells.map((cell) => findLineOfCell(draft, cell))).size <= MOST_CAGES_SETTLED,
    )
    .map(({ note }) => note);
}
