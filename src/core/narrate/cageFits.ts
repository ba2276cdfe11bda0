// What a cage's own clue leaves to its cells.
import type { ShapedCage } from '../deduce/cages/shapedCage';
import { setIn, type CageOption } from '../deduce/reasons/options';
import type { CageFit, Survey, Tries, ZeroRule } from '../deduce/reasons/survey';
import { resultOf } from '../puzzle/arithmetic';
import { ascending } from '../puzzle/puzzle';
import { valuesOf } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import { tellArrangement } from './arrangements';
import { anyOption, MOST_SPELLED, spellOption, tellOptions } from './cageOptions';
import type { Narrator } from './narrator';
import { tellObstacles, wordFailure } from './obstacles';
import { tellCageOutcomes, tellCandidates, tellRemovals, tellWhatIsLeft } from './outcomes';
import type { Conclusion } from './outcomes';
import type { Script } from './script';
import { tellSign, TO_TOTAL } from './signs';

/** With no outcomes it is the dead end of a trial. */
export function tellFit(script: Script, fit: CageFit, conclusion: Conclusion): void {
  const { cage } = fit;
  const { board } = script;
  script.show(cage.cells);
  if (fit.kind === 'tries') return tellTries(script, fit, conclusion);
  if (fit.kind === 'zero') tellZero(script, fit, conclusion);
  else if (board.isFull(cage.cells))
    script.add((say) => `${wordEntered(say, cage)}, which cannot make ${cage.target}`);
  else if (fit.source === 'candidates') tellByCandidates(script, fit);
  else if (board.countEmpty(cage.cells) === 1 && cage.cells.length > 1) tellLastCell(script, fit);
  else tellStrikingOut(script, fit);
  if (conclusion.outcomes.length > 0) tellCageOutcomes(script, cage, conclusion);
}

/** "The 0× cage needs a 0" */
export function tellNeedsZero(script: Script, cage: ShapedCage): void {
  const whateverSign = cage.operator === 'hidden' ? 'whatever its sign, ' : '';
  script.add((say) => `${whateverSign}${say.cage(cage)} needs a 0`);
}

function tellZero(script: Script, { cage, obstacles }: ZeroRule, { outcomes }: Conclusion): void {
  if (cage.target === 0n) {
    tellNeedsZero(script, cage);
    tellObstacles(script, obstacles);
    if (outcomes.length === 0) script.add((say) => `${say.theCage(cage)} has no place for it`);
    return;
  }
  tellSign(script, cage);
  const orDivide = cage.operators.includes('divide') ? ', or divide by 0' : '';
  script.add((say) => `with a 0, ${say.cage(cage)} would come to 0${orDivide}`);
}

/** "The 12× cage must be 2 × 6 or 3 × 4", "But row 3 already has a 4", "That leaves 2 × 6" */
function tellStrikingOut(script: Script, survey: Survey): void {
  const { cage, source, listed, obstacles, left, arrangement } = survey;
  const open = script.board.countEmpty(cage.cells);
  if (listed.length === 0)
    return script.add((say) => `${wordEntered(say, cage)}, and no digits can complete it`);
  const isNamed = source === 'clue' && open === cage.cells.length && tellSign(script, cage);
  tellOptions(script, { cage, options: listed }, (say, verb) => {
    if (isNamed) return `${say.theCage(cage)} ${verb}`;
    if (source === 'earlier') return `${say.cage(cage)} is down to`;
    return open < cage.cells.length
      ? `${wordEntered(say, cage)}, so it ${verb}`
      : `${say.cage(cage)} ${verb}`;
  });
  const hasTable = listed.length > 2 && left.length < listed.length;
  if (hasTable) script.endBeat();
  tellObstacles(script, obstacles);
  if (left.length < listed.length) tellLeft(script, cage, left);
  if (hasTable) {
    script.table = listed.map((option) => ({
      option: spellOption(script.board, cage, option),
      ...(!left.includes(option) && { failure: wordFailure(script, cage, option, obstacles) }),
    }));
    script.endBeat();
  }
  // With two digits for two cells, what blocks one of them has just been said.
  if (open > 2 || left.length > 1) tellArrangement(script, cage, arrangement);
}

function tellLeft(script: Script, cage: ShapedCage, left: readonly CageOption[]): void {
  if (left.length === 0) script.add((say) => `so ${say.theCage(cage)} cannot be filled`);
  script.list(left, (say, some, { isFirst }) => {
    say.theCage(cage);
    return `that ${isFirst ? '' : 'also '}leaves ${anyOption(say, cage, some)}`;
  });
}

function tellByCandidates(script: Script, { cage, left, arrangement }: Survey): void {
  const open = script.board.emptyAmong(cage.cells);
  if (open.length < cage.cells.length) script.add((say) => wordEntered(say, cage));
  tellCandidates(script, open);
  if (left.length === 0)
    script.add((say) => `with those candidates, ${say.cage(cage)} cannot make ${cage.target}`);
  tellOptions(
    script,
    { cage, options: left },
    (say, verb) => `with those candidates, ${say.cage(cage)} ${verb}`,
  );
  tellArrangement(script, cage, arrangement);
}

/** "The 12× cage already has a 3, and 3 × 4 = 12" */
function tellLastCell(script: Script, { cage, listed, obstacles, left }: Survey): void {
  const [cell] = script.board.emptyAmong(cage.cells);
  const digits = listed.reduce((set, { fillings }) => set | setIn(cage, fillings[0], cell), 0);
  script.add((say) => {
    const has = wordEntered(say, cage);
    if (listed.length === 0) return `${has}, and no digit can complete it`;
    const workings = anyOption(say, cage, listed);
    if (listed.length === 1) return `${has}, and ${workings} = ${cage.target}`;
    if (obstacles.length === 0) return `${has}, so it must be ${workings}`;
    const how = cage.operator === 'hidden' ? ` (${workings})` : '';
    return `${has}, so its ${cage.cells.length > 2 ? 'last' : 'other'} cell must be ${say.anyOf(digits)}${how}`;
  });
  tellObstacles(script, obstacles);
  if (left.length === 0 && listed.length > 0) tellLeft(script, cage, left);
}

/** "With a 5, the 1− cage would have to be 5 − 4 or 6 − 5", "But row 2 already has 4 and 6" */
function tellTries(script: Script, { cage, tries }: Tries, conclusion: Conclusion): void {
  const open = script.board.emptyAmong(cage.cells);
  for (const { digit, cells, options, obstacles } of tries) {
    if (digit !== tries[0].digit) script.endBeat();
    const isAnywhere = cells.length === open.length;
    const where = (say: Narrator): string => (isAnywhere ? '' : ` in ${say.cells(cells, 'or')}`);
    const some = (say: Narrator): string =>
      isAnywhere && cage.cells.some((cell) => say.board.digits[cell] === digit)
        ? `another ${say.value(digit)}`
        : say.one(digit);
    if (options.length === 0)
      script.add((say) => `no way to fill ${say.cage(cage)} has ${some(say)}${where(say)}`);
    script.list(options, (say, these, { isFirst }) => {
      const workings = anyOption(say, cage, these);
      if (!isFirst) return `or ${say.theCage(cage)} would be ${workings}`;
      return `with ${some(say)}${where(say)}, ${say.cage(cage)} would have to be ${workings}`;
    });
    tellObstacles(script, obstacles);
  }
  // The tries show only what goes. What is left follows from the candidates.
  tellRemovals(script, conclusion.outcomes, () => 'so');
  tellWhatIsLeft(script, conclusion);
}

/** "the 12× cage already has a 3" */
function wordEntered(say: Narrator, cage: ShapedCage): string {
  const digits = ascending(cage.cells.map((cell) => say.board.digits[cell]).filter(Boolean));
  if (digits.length === 0) return `${say.cage(cage)} is empty`;
  const has = `${say.cage(cage)} already has`;
  if (digits.length === 1) return `${has} ${say.one(digits[0])}`;
  const values = valuesOf(cage.rules, digits);
  if (cage.cells.length <= MOST_SPELLED) return `${has} ${listOf(values)}`;
  const totals = cage.operators.flatMap((operator) => {
    const verb = TO_TOTAL[operator];
    return verb ? `${verb} to ${resultOf(operator, values)}` : [];
  });
  return totals.length > 0 ? `${has} digits that ${listOf(totals)}` : `${has} ${listOf(values)}`;
}
