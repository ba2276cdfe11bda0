// Chooses the shortest way to show what a cage's clue leaves to its cells.
import { countDigits, digitsIn, hasDigit, lowestDigit, only } from '../../puzzle/digitSet';
import type { Cell } from '../../puzzle/puzzle';
import type { Digit } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import { zeroOf } from '../board/ruleTables';
import type { Filling } from '../cages/filling';
import { barsZero, needsZero, type ShapedCage } from '../cages/shapedCage';
import { arrangementOf, type Arrangement } from './arrangement';
import { obstaclesTo, obstaclesToDigit, type OptionObstacle } from './obstacles';
import { fillingsByClue, grouped, optionsAmong, optionsOn, removedBy, setIn } from './options';
import type { CageOption, CellOutcome, Listing, Occasion } from './options';

export type CageFit = Survey | Tries | ZeroRule;

/** Lists options, and strikes out those that something stands in the way of. */
export interface Survey {
  readonly kind: 'survey';
  readonly cage: ShapedCage;
  /** Where the list comes from. One that comes from the candidates has nothing to strike out. */
  readonly source: Listing['source'];
  readonly listed: readonly CageOption[];
  readonly obstacles: readonly OptionObstacle[];
  readonly left: readonly CageOption[];
  readonly arrangement?: Arrangement;
}

/** Takes each digit that goes, and shows that the options with it fail. */
export interface Tries {
  readonly kind: 'tries';
  readonly cage: ShapedCage;
  readonly tries: readonly {
    readonly digit: Digit;
    readonly cells: readonly Cell[];
    readonly options: readonly CageOption[];
    readonly obstacles: readonly OptionObstacle[];
  }[];
}

/** A 0 settles a product or a quotient whatever the other digits are. */
export interface ZeroRule {
  readonly kind: 'zero';
  readonly cage: ShapedCage;
  /** What keeps the 0 out of other cells, if the cage needs one. */
  readonly obstacles: readonly OptionObstacle[];
}

const MOST_LISTED = 6;
const MOST_OPTIONS_TRIED = 4;
const MOST_OBSTACLES = 4;

/** What an earlier step settled about the cage is not gone over again. */
export function fitOf({ board, outcomes, shown }: Occasion, cage: ShapedCage): CageFit {
  const earlier = shown.options.get(cage);
  const open = board.emptyAmong(cage.cells);
  const byZero = open.length > 1 && zeroRuleOf(board, cage, outcomes);
  if (byZero) return byZero;

  const byClue = fillingsByClue(board, cage);
  const known = earlier && open.length > 1 && stillStanding(cage, earlier, byClue);
  const listed = known || (byClue && optionsAmong(cage, byClue));
  const isShort = !!listed && listed.length <= MOST_LISTED;
  const mostTries = open.length === 2 ? (isShort ? 2 : 3) : 1;
  const isWorthTrying = open.length > 1 && (!listed || listed.length > 2) && outcomes.length > 0;
  if (byClue && isWorthTrying && countDigits(removedBy(outcomes)) <= mostTries) {
    const tries = triesOf(board, cage, outcomes, known ? known.flatMap(fillingsOf) : byClue);
    const isBrief = tries.every(
      ({ options, obstacles }) =>
        options.length <= MOST_OPTIONS_TRIED &&
        options.length >= (isShort ? 1 : 0) &&
        areFew(obstacles),
    );
    if (isBrief) return { kind: 'tries', cage, tries };
  }

  const live = optionsOn(board, cage);
  const arrangement = arrangementOf(board, cage, live, outcomes);
  if (isShort) {
    const isLive = ({ inside }: CageOption): boolean =>
      live.some((option) => option.inside.join() === inside.join());
    const goesAgainst = (filling: Filling): boolean =>
      outcomes.some(({ cell, removed }) => setIn(cage, filling, cell) & removed);
    const excluded = listed.flatMap((option) =>
      isLive(option) ? option.fillings.filter(goesAgainst) : option.fillings,
    );
    const obstacles = obstaclesTo(board, cage, excluded);
    const [source, left] = [known ? 'earlier' : 'clue', listed.filter(isLive)] as const;
    if (areFew(obstacles))
      return { kind: 'survey', cage, source, listed, obstacles, left, arrangement };
  }
  const source = listed?.length === live.length && !arrangement && !known ? 'clue' : 'candidates';
  return { kind: 'survey', cage, source, listed: live, obstacles: [], left: live, arrangement };
}

export function zeroRuleOf(
  board: CandidateBoard,
  cage: ShapedCage,
  outcomes: readonly CellOutcome[],
): ZeroRule | undefined {
  const zero = zeroOf(cage.rules);
  if (barsZero(cage) && removedBy(outcomes) === zero) return { kind: 'zero', cage, obstacles: [] };
  const places = cage.cells.filter((cell) => board.candidates[cell] & zero);
  if (!needsZero(cage) || places.length > 1 || outcomes.some(({ cell }) => cell !== places[0]))
    return undefined;
  if (outcomes.length !== places.length) return undefined;
  return { kind: 'zero', cage, obstacles: obstaclesToDigit(board, cage, lowestDigit(zero)) };
}

/** The earlier options that agree with the cage's entries, if they are fewer than the clue allows. */
function stillStanding(
  cage: ShapedCage,
  options: readonly CageOption[],
  byClue: readonly Filling[] | undefined,
): CageOption[] | undefined {
  if (!byClue) return undefined;
  const all = optionsAmong(cage, byClue);
  const standing = all.filter(({ inside }) =>
    options.some((option) => option.inside.join() === inside.join()),
  );
  return standing.length > 0 && standing.length < all.length ? standing : undefined;
}

function triesOf(
  board: CandidateBoard,
  cage: ShapedCage,
  outcomes: readonly CellOutcome[],
  fillings: readonly Filling[],
): Tries['tries'] {
  return digitsIn(removedBy(outcomes)).map((digit) => {
    const cells = outcomes
      .filter(({ removed }) => hasDigit(removed, digit))
      .map(({ cell }) => cell);
    const having = fillings.filter((filling) =>
      cells.some((cell) => setIn(cage, filling, cell) === only(digit)),
    );
    const obstacles = obstaclesTo(board, cage, having);
    return { digit, cells, options: optionsAmong(cage, having), obstacles };
  });
}

function fillingsOf({ fillings }: CageOption): readonly Filling[] {
  return fillings;
}

function areFew(obstacles: readonly OptionObstacle[]): boolean {
  return grouped(obstacles, ({ line, cells }) => line ?? cells[0]).length <= MOST_OBSTACLES;
}
