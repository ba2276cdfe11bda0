import { combinationsOf } from '../puzzle/combinations';
import { placeOf } from '../puzzle/grid';
import { operatorsOf, signOf } from '../puzzle/operators';
import { labelOf, type Cage, type Cell } from '../puzzle/puzzle';
import { valuesOf, type Rules } from '../puzzle/rules';
import { counted, listOf } from '../puzzle/words';
import { excerpt, type Span } from './diagnostic';
import type { Draft } from './draft';
import type { Position } from './rewrite';

const MOST_LISTED = 12;

export interface Hover {
  readonly span: Span;
  /** Markdown, made of numbers and our own words alone. */
  readonly text: string;
  readonly cage: readonly Cell[];
  readonly cell?: Cell;
}

export function hoverAt(
  { rules, cageLines }: Draft,
  { line, column }: Position,
): Hover | undefined {
  const covers = (span: Span): boolean =>
    span.line === line && span.start <= column && column <= span.end;
  const found = cageLines.find(({ span }) => covers(span));
  if (!rules || !found || found.cells.length === 0) return undefined;
  const { size } = rules;
  const use = found.listed.find(
    ({ span, cell }) => covers(span) && cell >= 0 && cell < size * size,
  );
  const paragraphs = [
    ...(use ? [`**Cell ${use.cell + 1}**: ${placeOf(use.cell, size)}`] : []),
    ...(found.cage ? [describeCombinations(found.cage, rules)] : []),
    ...(found.isOpen ? [`**An open clue** in ${counted(found.cells.length, 'cell')}`] : []),
  ];
  return {
    span: (use ?? found).span,
    text: paragraphs.join('\n\n'),
    cage: found.cells,
    cell: use?.cell,
  };
}

function describeCombinations(cage: Cage, rules: Rules): string {
  const { found, complete } = combinationsOf(cage, rules);
  const name = `**${excerpt(labelOf(cage))}** in ${counted(cage.cells.length, 'cell')}${cage.operator === 'hidden' ? `, by ${listOf(operatorsOf(cage.operator, cage.cells.length).map(signOf), 'or')}` : ''}`;
  if (!complete) {
    return `${name}: ${found.length > 0 ? `at least ${counted(found.length, 'set')} of digits` : 'too many sets of digits to go through'}`;
  }
  if (found.length === 0) return `${name}: no digits reach it`;
  if (found.length > MOST_LISTED) return `${name}: ${counted(found.length, 'set')} of digits`;
  return `${name}: ${found.map((digits) => `\`${valuesOf(rules, digits).join(' ')}\``).join(' · ')}`;
}
