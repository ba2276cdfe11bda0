// Chains and Y-wings: two cases, each followed to the same conclusion.
import type { Branch, BranchLink, CageEffect, Dilemma } from '../deduce/reasons/dilemma';
import { grouped, removedBy } from '../deduce/reasons/options';
import type { CellDigit } from '../deduce/step';
import { hasDigit, only } from '../puzzle/digitSet';
import type { GridLine } from '../puzzle/lines';
import type { Cell } from '../puzzle/puzzle';
import { tellArrangement } from './arrangements';
import { tellOptions } from './cageOptions';
import type { Narrator } from './narrator';
import { tellRemovals, tellWhatIsLeft, type Conclusion } from './outcomes';
import type { Script } from './script';

export function tellDilemma(script: Script, dilemma: Dilemma, conclusion: Conclusion): void {
  const { line, branches } = dilemma;
  const [first, second] = branches.map(({ start }) => start);
  script.show(line?.cells ?? []);
  script.add((say) =>
    line
      ? `the ${say.value(first.digit)} of ${say.line(line)} can only go in ${say.along(line, [first.cell, second.cell], 'or')}`
      : `${say.cell(first.cell)} is ${say.anyOf(only(first.digit) | only(second.digit))}`,
  );
  script.add(() => 'try each in turn');
  branches.forEach((branch, index) =>
    script.supposing(() => tellBranch(script, branch, index === 0 ? 'suppose' : 'now suppose')),
  );
  tellRemovals(script, conclusion.outcomes, () => 'either way,');
  tellWhatIsLeft(script, conclusion);
}

function tellBranch(script: Script, branch: Branch, opening: string): void {
  const { start, links, plain, effect } = branch;
  script.add((say) => `${opening} ${say.cell(start.cell)} is ${say.enter(start)}`);
  for (const link of links) {
    script.endBeat();
    tellLink(script, link);
  }
  if (links.length > 0) script.endBeat();
  const end = links.at(-1)?.forcing.then ?? start;
  for (const outcomes of grouped(plain, ({ cell }) => lineThrough(script, end, cell))) {
    const line = lineThrough(script, end, outcomes[0].cell);
    tellRemovals(script, outcomes, (say) =>
      line
        ? `${say.line(line)} then has its ${say.value(end.digit)}, so`
        : `being ${say.value(end.digit)},`,
    );
  }
  if (effect) {
    tellEffect(script, effect);
    tellRemovals(script, effect.outcomes, () => 'so');
  }
  if (branch.isImpossible) script.add(() => 'this case contradicts itself, so the other one holds');
}

function tellLink(script: Script, { before, forcing, effect }: BranchLink): void {
  const { then } = forcing;
  if (effect) tellEffect(script, effect);
  if ('ifSo' in forcing)
    return script.add(
      (say) => `of its candidates, ${say.cell(then.cell)} must then be ${say.enter(then)}`,
    );

  const { ifNot, line } = forcing;
  const shared = lineThrough(script, before, ifNot.cell);
  const lead = (say: Narrator): string => {
    if (effect) return 'so';
    return shared ? `${say.line(shared)} then has its ${say.value(ifNot.digit)}, so` : 'then';
  };
  script.show(line?.cells ?? []);
  script.add((say) => {
    say.strike([{ cell: ifNot.cell, removed: only(ifNot.digit), left: 0 }]);
    return `${lead(say)} ${say.cell(ifNot.cell)} is not ${say.value(ifNot.digit)}`;
  });
  script.add((say) =>
    line
      ? `the only other place for the ${say.enter(then)} of ${say.line(line)} is ${say.along(line, [then.cell])}`
      : `its only other candidate is ${say.enter(then)}`,
  );
}

function tellEffect(script: Script, effect: CageEffect): void {
  const { cage, entry, options, outcomes, arrangement } = effect;
  script.show(cage.cells);
  if (options.length === 0) script.add((say) => `${say.cage(cage)} then has no option`);
  tellOptions(
    script,
    effect,
    (say, verb) => `with that and its candidates, ${say.cage(cage)} ${verb}`,
  );
  if (cage.cells.length > 2 && !arrangement && hasDigit(removedBy(outcomes), entry.digit))
    script.add((say) => `${say.theCage(cage)} needs no other ${say.value(entry.digit)}`);
  tellArrangement(script, cage, arrangement);
}

/** The line that a digit shares with another cell. */
function lineThrough({ board }: Script, from: CellDigit, cell: Cell): GridLine | undefined {
  if (from.cell === cell) return undefined;
  const { rowAt, columnAt } = board.layout;
  return [rowAt, columnAt].find((lineAt) => lineAt[from.cell] === lineAt[cell])?.[cell];
}
