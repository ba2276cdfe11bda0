import type { CandidateBoard } from '../deduce/board/candidateBoard';
import { searchFor } from '../deduce/searches';
import { techniquesUpTo } from '../deduce/tiers';
import { generate } from '../generate/generate';
import type { Recipe } from '../generate/recipe';
import { SeededRandom } from '../generate/seededRandom';
import { parse } from '../language/parse';
import { printPuzzle } from '../language/print';
import { SelfCheckError } from '../solver/selfCheckError';
import { solve } from '../solver/solve';
import { showsCandidates, topicOf, type Task } from './course';
import { justifies, movesOf, type Drill, type Use } from './drill';
import { partlyFilled, stuckBefore, type Solved } from './positions';
import { rankOf, TECHNIQUES, type TechniqueId } from '../deduce/techniqueIds';
import { findingsOn, told, type FoundUse } from './uses';

/** The smallest puzzles in which a technique often turns up, where a 5×5 of its level is not. */
const RECIPES: Partial<Record<TechniqueId, Recipe>> = {
  given: { size: 3, level: 'easy', givens: 2 },
  'one-digit-left': { size: 4, level: 'easy' },
  'cage-digits': { size: 4, level: 'easy' },
  'cage-arrangement': { size: 4, level: 'easy' },
  'hidden-pair': { size: 6, level: 'hard' },
  'naked-triple': { size: 6, level: 'hard' },
  'cage-limits': { size: 8, level: 'hard', operators: ['add', 'subtract'] },
  'hidden-triple': { size: 7, level: 'hard', operators: ['add', 'subtract'] },
  'naked-quad': { size: 8, level: 'hard', operators: ['add', 'subtract'] },
  'hidden-quad': { size: 9, level: 'hard', operators: ['add', 'subtract'] },
  'line-total': { size: 6, level: 'hard', operators: ['add', 'subtract'] },
  parity: { size: 6, level: 'hard', operators: ['add', 'subtract'], largestCage: 3 },
  'line-bounds': { size: 6, level: 'expert' },
  'line-product': { size: 6, level: 'hard', operators: ['multiply'], largestCage: 5 },
  'counting-lines': { size: 6, level: 'expert' },
  'cages-clash': { size: 6, level: 'hard' },
  'x-wing': { size: 6, level: 'expert' },
  'y-wing': { size: 6, level: 'expert' },
  'wide-parity': { size: 6, level: 'expert' },
  'wide-bounds': { size: 6, level: 'expert' },
  swordfish: { size: 7, level: 'expert' },
  jellyfish: { size: 8, level: 'expert', operators: ['add', 'subtract'] },
};
const USUAL_SIZE = 5;
/** Their positions take so long to find that a lesson compares fewer. */
const SLOW_TOPICS = ['trial'];
/** A step about several lines is harder to see than its length suggests. */
const LETTERS_PER_LINE = 120;
/** Far more than any technique needs. It only keeps a fault from becoming a hang. */
const MOST_PUZZLES = 2000;
/** Once there is a position, the search for plainer ones is cut short. */
const PUZZLES_PER_POSITION = 3;

interface Found extends Solved {
  readonly board: CandidateBoard;
  readonly uses: readonly Use[];
}

/** The same topic and seed always give the same drill. */
export function makeDrill(topic: string, seed: string): Drill {
  return plainestOf(2, topic, seed);
}

/** The position on which a topic's lesson is given. */
export function makeExample(topic: string): Drill {
  return plainestOf(SLOW_TOPICS.includes(topic) ? 2 : 6, topic, 'example');
}

/** Compares up to `count` positions, and takes the one that is shortest to explain. */
function plainestOf(count: number, topic: string, seed: string): Drill {
  const task = topicOf(topic)?.task;
  if (!task) throw new Error(`There are no drills for "${topic}".`);
  const random = new SeededRandom(`${topic} ${seed}`);
  const found: Found[] = [];
  for (
    let tried = 0;
    tried < (found.length > 0 ? count * PUZZLES_PER_POSITION : MOST_PUZZLES);
    tried++
  ) {
    const position = positionInNewPuzzle(task, random);
    if (position && found.push(position) === count) break;
  }
  const plainest = found.sort((a, b) => byLength(a.uses[0], b.uses[0])).at(0);
  if (!plainest) throw new Error('No drill turned up.');
  return drillOf(plainest, task);
}

function positionInNewPuzzle(task: Task, random: SeededRandom): Found | undefined {
  const { technique } = task;
  const { level } = TECHNIQUES[technique];
  const recipe = RECIPES[technique] ?? { size: USUAL_SIZE, level };
  const made = generate({ ...recipe, seed: random.below(2 ** 31).toString(36) });
  // A step names cages by their index, so they must be in the order in which the page reads them.
  const puzzle = 'puzzle' in made ? parse(printPuzzle(made.puzzle)).puzzle : undefined;
  const solution = puzzle && solve(puzzle).solution;
  if (!solution) return undefined;
  const solved = { puzzle, solution };
  const positions = level === 'easy' ? partlyFilled : stuckBefore;
  for (const board of positions(technique, solved, random)) {
    const uses = usesIfNext(board, task);
    if (uses.length > 0) return { ...solved, board, uses };
  }
  return undefined;
}

/** Returns the technique's uses, or none if an easier technique has a move to offer. */
function usesIfNext(board: CandidateBoard, task: Task): Use[] {
  const { technique, move } = task;
  const offersMove = ({ places }: Omit<Use, 'step'>): boolean =>
    move === 'strike' || places.length > 0;
  const findings = findingsOn(board, searchFor(technique));
  if (!findings.some(offersMove)) return [];
  // Without candidates on the board, only a digit is a move.
  const counts = (use: Omit<Use, 'step'>): boolean =>
    showsCandidates(task) || use.places.length > 0;
  const found = findings.filter(counts).flatMap((finding) => told(board, finding, task));
  if (found.some(({ step }) => rankOf(step.technique) < rankOf(technique))) return [];
  // Arranging a cage's digits is one way of using them.
  const isUse = ({ step }: Use): boolean => step.technique === technique;
  const uses = found.filter(isUse).sort(byLength);
  const asked = uses.filter(offersMove);
  const also = technique === 'cage-digits' ? found : uses;
  return asked.length > 0 ? [...asked, ...also] : [];
}

function byLength(a: Use, b: Use): number {
  const lengthOf = ({ step }: Use): number =>
    step.text.length + LETTERS_PER_LINE * step.focus.lines.length;
  return lengthOf(a) - lengthOf(b);
}

function drillOf({ puzzle, solution, board, uses: found }: Found, task: Task): Drill {
  const uses = withNewMoves(found, []);
  const searches = techniquesUpTo(TECHNIQUES[task.technique].level).filter(
    (search) => search.id !== 'trial',
  );
  const findings = searches.flatMap((search) => findingsOn(board, search));
  const others = withNewMoves(findings, uses).flatMap((finding) => told(board, finding, task));
  for (const { kind, cell, digit } of [...uses, ...others].flatMap(movesOf)) {
    if ((solution[cell] === digit) !== (kind === 'place'))
      throw new SelfCheckError('A drill is withheld, because the solver does not confirm it.');
  }
  const { digits, candidates } = board;
  const marks = candidates.map((set, cell) => (showsCandidates(task) && !digits[cell] ? set : 0));
  return { puzzle: printPuzzle(puzzle), solution, digits: [...digits], marks, uses, others };
}

/** Leaves out each use whose moves are all justified by an earlier one. */
function withNewMoves<T extends Use | FoundUse>(uses: readonly T[], earlier: readonly Use[]): T[] {
  const kept: T[] = [];
  for (const use of uses) {
    const known = [...earlier, ...kept];
    if (movesOf(use).some((move) => !known.some((other) => justifies(other, move)))) kept.push(use);
  }
  return kept;
}
