import { diagnose, excerpt, type Diagnostic } from '../language/diagnostic';
import { lineOfCell, type Draft } from '../language/draft';
import { withClue } from '../language/drawing';
import { printCage } from '../language/print';
import { rewrite, below, type Replacement } from '../language/rewrite';
import { placeOf } from '../puzzle/grid';
import type { Cage, Cell, Puzzle } from '../puzzle/puzzle';
import { listOf } from '../puzzle/words';
import { describeRepair, describeResult, nameOf, type GradedRepair, type Repair } from './change';
import type { Ambiguity, Conflict, Verdict } from './verdict';

/** What a verdict has to say about the text, once it knows where the fault lies. */
export function diagnoseVerdict(draft: Draft, verdict: Verdict | undefined): Diagnostic[] {
  if (!draft.puzzle || !verdict) return [];
  switch (verdict.solutions) {
    case 'unique':
      return [];
    case 'none':
      return verdict.conflict ? [diagnoseConflict(draft, draft.puzzle, verdict.conflict)] : [];
    case 'multiple':
      return verdict.ambiguity ? [diagnoseAmbiguity(draft, verdict.ambiguity)] : [];
    case 'unknown': {
      const message =
        'The solver ran out of work before it could tell how many solutions there are.';
      return [diagnose('undecided', draft.cageLines[0].span, message)];
    }
  }
}

/** A repair as an edit of the text, which keeps its comments and layout. */
export function repairInText(draft: Draft, repair: Repair): { title: string; text: string } {
  const replacements = repair.flatMap(({ cage, into }): Replacement[] => {
    const line = lineOfCell(draft, cage.cells[0]);
    if (into.length === 1) return [withClue(line, into[0])];
    const { span } = line;
    return [
      { span, text: printCage(into[0]) },
      below(draft, span.line, into.slice(1).map(printCage)),
    ];
  });
  const title = describeRepair(repair, (cages) => whereAre(draft, cages));
  return { title, text: rewrite(draft, replacements) };
}

/** "on lines 3 and 5", or by row and column where the cages have no lines. */
function whereAre(draft: Draft, cages: readonly Cage[]): string {
  const firsts = cages.map(({ cells }) => cells[0]);
  if (draft.isConverted)
    return `at ${firsts.map((cell) => placeOf(cell, draft.size ?? 0)).join(' and ')}`;
  const lines = firsts.map((cell) => lineOfCell(draft, cell).span.line + 1);
  return `on ${lines.length === 1 ? 'line' : 'lines'} ${listOf(lines)}`;
}

/** A repair as the setter sees it before choosing. */
export interface RepairPreview {
  readonly title: string;
  /** A sentence on the puzzle that results. */
  readonly outcome: string;
  /** The whole text, repaired. */
  readonly text: string;
  /** The cells of each cage that is new or has a new clue. */
  readonly cages: readonly (readonly Cell[])[];
}

export function previewOf(draft: Draft, graded: GradedRepair): RepairPreview {
  return {
    ...repairInText(draft, graded.repair),
    outcome: `The puzzle then has one solution, and is ${describeResult(graded)}.`,
    cages: graded.repair.flatMap(({ into }) => into.map(({ cells }) => cells)),
  };
}

function diagnoseConflict(draft: Draft, puzzle: Puzzle, conflict: Conflict): Diagnostic {
  const members = conflict.cages
    .map((index) => puzzle.cages[index])
    .map((cage) => ({
      cage,
      label: excerpt(nameOf(cage)),
      span: lineOfCell(draft, cage.cells[0]).span,
    }))
    .sort((a, b) => a.span.line - b.span.line);
  const where = whereAre(
    draft,
    members.map(({ cage }) => cage),
  );
  const fault =
    members.length === 1
      ? `the ${members[0].label} cage cannot hold`
      : `the cages ${where} cannot ${members.length === 2 ? 'both' : 'all'} hold`;
  const doubt = conflict.complete ? '' : ' The solver ran out of work, so fewer may be at fault.';
  return diagnose('no-solution', members[0].span, `No solution: ${fault}.${doubt}`, {
    related: members
      .slice(1)
      .map(({ span, label }) => ({ span, message: `${label} is part of the conflict.` })),
    cells: members.flatMap(({ cage }) => cage.cells),
  });
}

function diagnoseAmbiguity(draft: Draft, { cells, complete }: Ambiguity): Diagnostic {
  const [first = draft.cageLines[0], ...others] = draft.cageLines.filter((line) =>
    line.cells.some((cell) => cells.includes(cell)),
  );
  const doubt = complete ? '' : ' The solver ran out of work, so there may be more.';
  const message = `Several solutions: they differ in cells ${listOf(cells.map((cell) => cell + 1))}.${doubt}`;
  const related = others.map(({ span }) => ({
    span,
    message: 'The solutions differ in this cage too.',
  }));
  return diagnose('ambiguous', first.span, message, { related, cells });
}
