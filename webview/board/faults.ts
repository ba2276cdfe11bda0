import { isMistyped, type Diagnostic } from '../../src/core/language/diagnostic';
import type { Draft } from '../../src/core/language/draft';
import type { Scene } from './scene';

/**
 * The text's errors and the given warnings, on the cells that they concern. Cells in no cage show
 * as bare anyway.
 */
export function faultsOf(
  { diagnostics, cageLines }: Draft,
  warnings: readonly Diagnostic[] = [],
): Pick<Scene, 'tints' | 'outlines' | 'remarks'> {
  const errors = diagnostics.filter((fault) => isMistyped(fault) && fault.code !== 'missing-cells');
  const remarks = [...errors, ...warnings].map(({ cells, span, severity, message }) => ({
    cells: cells ?? cageLines.find((line) => line.span.line === span.line)?.cells ?? [],
    text: `${severity}: ${message}`,
  }));
  const outlines = cageLines
    .filter(
      ({ faults, span }) =>
        faults.some(isMistyped) || warnings.some((fault) => fault.span.line === span.line),
    )
    .map(({ cells }) => ({ cells, emphasis: 'missed' as const }));
  return { tints: { flagged: remarks.flatMap(({ cells }) => cells) }, outlines, remarks };
}
