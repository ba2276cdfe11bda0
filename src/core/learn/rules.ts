// The first lesson: a 3×3 that is filled in as the rules are told.
import type { Beat, CellDigit, Focus } from '../deduce/step';
import type { Cell } from '../puzzle/puzzle';
import type { TopicLesson } from './drill';

const PUZZLE = '3+ 1,2\n3 3\n1- 4,7\n3x 5,6\n2÷ 8,9\n';
const SOLUTION = [1, 2, 3, 2, 3, 1, 3, 1, 2];
const ALL_CELLS = SOLUTION.map((_, cell) => cell);

function beat(text: string, focus: Partial<Focus>, shown: readonly Cell[] = ALL_CELLS): Beat {
  const place = shown.map((cell): CellDigit => ({ cell, digit: SOLUTION[cell] }));
  return { text, focus: { cells: [], cages: [], lines: [], ...focus }, place };
}

export const RULES: TopicLesson = {
  puzzle: PUZZLE,
  digits: SOLUTION.map(() => 0),
  marks: SOLUTION.map(() => 0),
  beats: [
    beat('Fill this grid with 1, 2 and 3.', {}, []),
    beat('Each row has each digit once.', { cells: [0, 1, 2] }, [0, 1, 2]),
    beat('Each column has each digit once, too.', { cells: [0, 3, 6] }, [0, 1, 2, 3, 6]),
    beat('A box with a thick line round it is a cage.', { cages: [0] }, [0, 1, 2, 3, 6]),
    beat('This cage says 3+, and 1 + 2 = 3.', { cages: [0], cells: [0, 1] }, [0, 1, 2, 3, 6]),
    beat('This one says 1−, and 3 − 2 = 1.', { cages: [2], cells: [3, 6] }, [0, 1, 2, 3, 6]),
    beat('This one says 3×, and 3 × 1 = 3.', { cages: [3], cells: [4, 5] }, [0, 1, 2, 3, 4, 5, 6]),
    beat('This one says 2÷, and 2 ÷ 1 = 2, in either order.', { cages: [4], cells: [7, 8] }),
    beat('Every row, column and cage is right, so the puzzle is solved!', {}),
  ],
};
