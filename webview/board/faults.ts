import { isError } from '../../src/core/language/diagnostic';
import type { Draft } from '../../src/core/language/draft';
import type { Scene } from './scene';

/** The text's errors, on the cells that they concern. Cells in no cage show as bare anyway. */
export function faultsOf({
  diagnostics,
  cageLines,
}: Draft): Pick<Scene, 'tints' | 'outlines' | 'remarks'> {
  const remarks = diagnostics
    .filter((diagnostic) => isError(diagnostic) && diagnostic.code !== 'missing-cells')
    .map(({ cells, span, message }) => ({
      cells: cells ?? cageLines.find((line) => line.span.line === span.line)?.cells ?? [],
      text: `error: ${message}`,
    }));
  const outlines = cageLines
    .filter(({ cage }) => !cage)
    .map(({ cells }) => ({ cells, emphasis: 'missed' as const }));
  return { tints: { flagged: remarks.flatMap(({ cells }) => cells) }, outlines, remarks };
}
