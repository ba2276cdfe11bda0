import { placeOf } from '../../puzzle/grid';
import { OPERATORS, operatorsOf, type Operator } from '../../puzzle/operators';
import { hasHiddenSigns, labelOf, type Cage, type Cell, type Puzzle } from '../../puzzle/puzzle';
import {
  classicRules,
  describeDigits,
  hasClassicDigits,
  MAX_SIZE,
  MIN_SIZE,
} from '../../puzzle/rules';
import { counted, sizeName } from '../../puzzle/words';
import { gameIdInSaveFile, isSaveFile } from './saveFile';
import { readWalls, writeWalls } from './walls';

type GameIdResult = { puzzle: Puzzle } | { problem: string };

const LETTERS: Record<Operator, string> = { add: 'a', subtract: 's', multiply: 'm', divide: 'd' };
const EXAMPLE = '4:b_7a_ba_a3,a9d2m8a4m4s1s1';
const SMALLEST_KEEN_SIZE = 3;
const LARGEST_KEEN_SIZE = 9;

/** Keen keeps the operator in the bits above the target. */
const TARGET_LIMIT = 2n ** 29n;

/** Reads a game ID of Simon Tatham's Keen, or a file that Keen saved. It never throws. */
export function readGameId(text: string): GameIdResult {
  if (!isSaveFile(text)) return readId(text);
  const saved = gameIdInSaveFile(text);
  return 'id' in saved ? readId(saved.id) : saved;
}

export function writeGameId(puzzle: Puzzle): { id: string } | { problem: string } {
  const { size, cages } = puzzle;
  if (hasHiddenSigns(puzzle)) return { problem: 'Keen cannot hold a puzzle with hidden signs.' };
  if (!hasClassicDigits(puzzle))
    return {
      problem: `Keen holds only the digits 1 to ${size}, and this puzzle has ${describeDigits(puzzle)}.`,
    };
  if (size < SMALLEST_KEEN_SIZE || size > LARGEST_KEEN_SIZE)
    return { problem: `Keen has no ${sizeName(size)} puzzles.` };
  if (cages.flatMap((cage) => cage.cells).length < size * size) {
    return { problem: 'Keen needs every cell to be in a cage.' };
  }
  for (const cage of cages) {
    const problem = checkOperator(cage, size) ?? checkTarget(cage, size);
    if (problem) return { problem };
  }
  const clues = cages.map(
    ({ operator, target }) => `${LETTERS[operatorsOf(operator, 1)[0]]}${target}`,
  );
  return { id: `${size}:${writeWalls(puzzle)},${clues.join('')}` };
}

function readId(text: string): GameIdResult {
  // Mail and chat programs wrap long IDs.
  const id = text.replace(/\s+/g, '');
  if (/^\d+[a-z]*#/.test(id)) {
    return {
      problem: `This is a seed for Keen's own generator and holds no puzzle. In Keen, choose Game > Specific and copy the game ID, which looks like ${EXAMPLE}.`,
    };
  }
  const parts = /^(\d+)[a-z]*:([^,]*),?(.*)$/.exec(id);
  if (!parts) return { problem: `This is not a Keen game ID. One looks like ${EXAMPLE}.` };
  const size = Number(parts[1]);
  if (size < MIN_SIZE || size > MAX_SIZE) {
    const range = `${sizeName(MIN_SIZE)} to ${sizeName(MAX_SIZE)}`;
    return { problem: `This game ID is for a ${sizeName(size)} grid. Grids go from ${range}.` };
  }
  const walls = readWalls(parts[2], size);
  const read = 'problem' in walls ? walls : readClues(parts[3], walls.cages, size);
  // No clue follows the last target to show that digits after a break belong to it.
  const stray = /\d\s+(\d+)$/.exec(text.trim())?.[1].slice(0, 20);
  if ('problem' in read || !stray) return read;
  return {
    problem: `"${stray}" follows this game ID. Remove it, or join it to the ID if it is the end of the last clue.`,
  };
}

function readClues(text: string, shapes: readonly Cell[][], size: number): GameIdResult {
  const clues = text.match(/\D\d*|\d+/gu) ?? [];
  if (clues.length !== shapes.length) {
    const counts = `${counted(shapes.length, 'cage')} but ${counted(clues.length, 'clue')}`;
    return { problem: `This game ID has ${counts}. Check that all of it was copied, and no more.` };
  }
  const cages: Cage[] = [];
  for (const [index, cells] of shapes.entries()) {
    const clue = clues[index];
    const operator = OPERATORS.find((each) => LETTERS[each] === clue[0]);
    if (operator === undefined || clue.length === 1) {
      return {
        problem: `Clue ${index + 1} of this game ID should be a, s, m or d and then a number.`,
      };
    }
    const cage: Cage = { operator, target: BigInt(clue.slice(1)), cells };
    const problem = checkOperator(cage, size);
    if (problem) return { problem };
    cages.push(cells.length === 1 ? { ...cage, operator: 'given' } : cage);
  }
  return { puzzle: { ...classicRules(size), cages } };
}

function checkOperator(cage: Cage, size: number): string | undefined {
  const needsPair = cage.operator === 'subtract' || cage.operator === 'divide';
  if (!needsPair || cage.cells.length === 2) return undefined;
  return `Keen allows − and ÷ on two cells only, and ${nameOf(cage, size)} has ${cage.cells.length}.`;
}

function checkTarget(cage: Cage, size: number): string | undefined {
  if (cage.target < TARGET_LIMIT) return undefined;
  return `Keen cannot hold a target above ${TARGET_LIMIT - 1n}, as in ${nameOf(cage, size)}.`;
}

function nameOf(cage: Cage, size: number): string {
  return `the ${labelOf(cage)} cage at ${placeOf(cage.cells[0], size)}`;
}
