// Lists of a cage's options, which many techniques go through.
import type { CandidateBoard } from '../deduce/board/candidateBoard';
import type { ShapedCage } from '../deduce/cages/shapedCage';
import type { CageOption, Listing, Share } from '../deduce/reasons/options';
import { calculationOf, resultOf } from '../puzzle/arithmetic';
import { hasDigit } from '../puzzle/digitSet';
import { OPERATIONS } from '../puzzle/operators';
import { ascending } from '../puzzle/puzzle';
import { valuesOf, type Digit, type Digits } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import { spelled, type Narrator } from './narrator';
import type { Script } from './script';

/** In a larger cage, the digits that are entered are taken together. */
export const MOST_SPELLED = 6;

/** "2 × 6". A hidden sign shows as the one that these digits need. */
export function spellOption(board: CandidateBoard, cage: ShapedCage, option: CageOption): string {
  const { cells, operators, rules, target } = cage;
  const all = ascending([...option.inside, ...option.outside]);
  const values = valuesOf(rules, all);
  const operator = operators.find((each) => resultOf(each, values) === target) ?? operators[0];
  const entered = cells.map((cell) => board.digits[cell]).filter((digit) => digit !== 0);
  const canGather = operator === 'add' || operator === 'multiply';
  if (cells.length <= MOST_SPELLED || entered.length < 2 || !canGather)
    return calculationOf(operator, values);
  for (const digit of entered) all.splice(all.indexOf(digit), 1);
  const terms = [resultOf(operator, valuesOf(rules, entered)), ...valuesOf(rules, all)];
  return terms.join(` ${OPERATIONS[operator].symbol} `);
}

/** "2 × 6 or 3 × 4" */
export function anyOption(say: Narrator, cage: ShapedCage, options: readonly CageOption[]): string {
  return listOf(
    options.map((option) => spellOption(say.board, cage, option)),
    'or',
  );
}

/** Tells options after a sentence's opening, such as "The 12× cage must be". */
export function tellOptions(
  script: Script,
  { cage, options }: Pick<Listing, 'cage' | 'options'>,
  opening: (say: Narrator, verb: string) => string,
): void {
  script.show(cage.cells);
  script.list(options, (say, some, { isFirst, isLast }) => {
    const lead = isFirst
      ? opening(say, isLast ? 'must be' : 'can be')
      : `${say.theCage(cage)} can also be`;
    return `${lead} ${anyOption(say, cage, some)}`;
  });
}

/** "With its candidates, the 12× cage must be 2 × 6 or 3 × 4" */
export function tellListing(script: Script, listing: Share): void {
  const { cage, source } = listing;
  const hasEntry = script.board.countEmpty(cage.cells) < cage.cells.length;
  tellOptions(script, listing, (say, verb) => {
    const name = say.cageIn(cage, listing.lines);
    if (source === 'earlier') return `${name} is down to`;
    if (source === 'candidates') return `with its candidates, ${name} ${verb}`;
    return `${hasEntry ? 'with its digits so far, ' : ''}${name} ${verb}`;
  });
}

/** "In row 2 it has 1 and 2, or 3 and 6". `spell` words one set of digits. */
export function tellParts(
  script: Script,
  { cage, lines, cells, parts }: Share,
  spell = (values: readonly number[]): string => listOf(values),
): void {
  script.list(parts, (say, some, { isFirst, isLast }) => {
    say.point(cells);
    const verb = isFirst ? (isLast && some.length === 1 ? 'has' : 'can have') : 'can also have';
    const spelt = some.map((digits) => spell(valuesOf(cage.rules, digits)));
    return `in ${say.lines(lines)}, ${say.theCage(cage)} ${verb} ${alternatives(spelt)}`;
  });
}

/** Shows why every option puts some digits in the lines, unless its list makes that plain. */
export function tellWhyInside(script: Script, share: Share, digits: Digits): void {
  const { cage, cells, lines } = share;
  const outside = cage.cells.filter((cell) => !cells.includes(cell));
  if (outside.length === 0) return;
  if (digits.some((digit) => hasDigit(script.board.candidatesIn(outside), digit)))
    return tellParts(script, share);
  script.add((say) => {
    say.point(outside);
    const values = listOf(valuesOf(cage.rules, digits), 'or');
    return `outside ${say.lines(lines)}, ${say.theCage(cage)} has no place for ${values}`;
  });
}

/** "one 5", "two 5s" */
export function copiesOf(say: Narrator, digit: Digit, count: number): string {
  return `${spelled(count)} ${say.value(digit)}${count > 1 ? 's' : ''}`;
}

/** Choices that have an "and", or commas, of their own. */
export function alternatives(choices: readonly string[], conjunction = 'or'): string {
  if (!choices.some((choice) => choice.includes(' and '))) return listOf(choices, conjunction);
  const comma = choices.some((choice) => choice.includes(',')) ? ';' : ',';
  return choices.join(`${comma} ${conjunction === 'or' ? 'or' : 'and also'} `);
}
