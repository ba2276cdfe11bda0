import { isImpossible } from '../puzzle/combinations';
import { labelOf, type Cage, type Cell } from '../puzzle/puzzle';
import { describeDigits, hasClassicDigits, type Rules } from '../puzzle/rules';
import { diagnose, excerpt, type Diagnostic, type Span } from './diagnostic';
import { findLineOfCell, type Draft } from './draft';

/** The warning for a cage that no digits can fill, if it is one. */
export function diagnoseImpossible(cage: Cage, span: Span, rules: Rules): Diagnostic | undefined {
  if (!isImpossible(cage, rules)) return undefined;
  const label = excerpt(labelOf(cage));
  const message =
    cage.operator === 'given'
      ? `A cell cannot be ${label}: the digits are ${describeDigits(rules)}.`
      : `No digits ${hasClassicDigits(rules) ? 'from' : 'among'} ${describeDigits(rules)} make ${label} in a cage of this shape. Check the target and the operator.`;
  return diagnose('impossible-cage', span, message, { cells: cage.cells });
}

/**
 * Warns of a drawn cage that cannot be meant: no digits fill it, or drawing over it has left one
 * cell with a sign. The parser holds some of these back, since a typed cage may yet lack a cell.
 */
export function doubtAboutCageAt(draft: Draft, cell: Cell): Diagnostic | undefined {
  const line = findLineOfCell(draft, cell);
  if (!line?.cage || !draft.rules) return undefined;
  return (
    diagnoseImpossible(line.cage, line.clueSpan, draft.rules) ??
    line.faults.find(({ code }) => code === 'operator-on-single')
  );
}

export function doubtsAboutCages(draft: Draft): Diagnostic[] {
  return draft.cageLines.flatMap(
    ({ cage }) => (cage && doubtAboutCageAt(draft, cage.cells[0])) ?? [],
  );
}
