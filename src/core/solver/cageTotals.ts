// The rule of a cage that has too many fillings to list, stated as totals.
import { operatorsOf, type Operator } from '../puzzle/operators';
import type { Cage, Clue } from '../puzzle/puzzle';
import type { DigitValues } from './digitValues';
import { isProductOfDigits, measuresOf, totalOf } from './measure';
import { ContainsDigit } from './propagators/containsDigit';
import { Disjunction } from './propagators/disjunction';
import { PropagatorGroup } from './propagators/group';
import { Total } from './propagators/total';
import type { Propagator, SearchBoard } from './searchBoard';

/** One way to reach a target: a clue that gives totals, and perhaps a value that must be there. */
interface Alternative extends Clue {
  readonly required?: bigint;
}

/** Absent if it is plain that no digits reach the target. */
export function cageTotals(
  { cells, operator, target }: Cage,
  digits: DigitValues,
  board: SearchBoard,
): Propagator | undefined {
  const alternatives = operatorsOf(operator, cells.length)
    .flatMap((each) => alternativesOf(each, target, digits))
    .filter((clue) => clue.operator !== 'multiply' || isProductOfDigits(clue.target, digits));
  const groups = alternatives.map((alternative) => {
    const rules: Propagator[] = [];
    if (alternative.required !== undefined) {
      const digit = digits.withValue(Number(alternative.required));
      rules.push(new ContainsDigit(cells, digit, board.size));
    }
    for (const measure of measuresOf(digits)) {
      const total = totalOf(alternative, measure);
      if (total !== undefined) rules.push(new Total(cells, measure, total, board.size));
    }
    return new PropagatorGroup(cells, rules);
  });
  return groups.length > 1 ? new Disjunction(cells, groups, board) : groups.at(0);
}

/**
 * A − cage holds its leading value, and adds up to twice that less the target. A ÷ cage multiplies
 * to its leading value squared, over the target.
 */
function alternativesOf(operator: Operator, target: bigint, { rules }: DigitValues): Alternative[] {
  const leads = rules.values.map(BigInt).filter((lead) => lead >= target);
  switch (operator) {
    case 'add':
      return [{ operator, target }];
    case 'subtract':
      return leads.map((lead) => ({ operator: 'add', target: 2n * lead - target, required: lead }));
    case 'multiply':
      return [{ operator, target, required: target === 0n ? 0n : undefined }];
    case 'divide':
      if (target === 0n) return [{ operator, target, required: 0n }];
      return leads
        .filter((lead) => lead % target === 0n)
        .map((lead) => ({ operator: 'multiply', target: (lead * lead) / target, required: lead }));
  }
}
