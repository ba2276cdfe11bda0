import type { Command } from 'commander';
import { explainAll } from '../../core/deduce/explain';
import type { CellDigit, Step, Walkthrough } from '../../core/deduce/step';
import { allCells } from '../../core/puzzle/grid';
import type { Puzzle } from '../../core/puzzle/puzzle';
import { valueOf, type Rules } from '../../core/puzzle/rules';
import { sizeName } from '../../core/puzzle/words';
import { readPuzzles, type Reading } from '../input';
import { jsonOption, reader } from '../options';
import { complain, FAULT, say, sayJson, sayLines } from '../output';
import { textGrid } from '../textGrid';

const SHORTFALLS = {
  choice: 'it has several solutions, and the next digit is a free choice',
  beyond: 'its cages leave too many possibilities to explain the next digit',
  'no-solution': 'it has no solution',
};

export function addExplain(program: Command): void {
  reader(program, 'explain')
    .description('solve each puzzle step by step, as a person would')
    .addOption(jsonOption())
    .action(explain);
}

async function explain(files: string[], options: Reading): Promise<void> {
  for await (const { file, name, puzzle } of readPuzzles(files, options)) {
    const walkthrough = explainAll(puzzle);
    const { level, score, steps, end } = walkthrough;
    if (options.json)
      sayJson({ file, level, score, steps: steps.map((step) => stepJson(step, puzzle)), end });
    else if (end !== 'no-solution') tell(name, puzzle, walkthrough);
    if (end === 'solved') continue;
    complain(
      `${name}: the explanation stops, since ${SHORTFALLS[end]}.`,
      end === 'no-solution' ? FAULT : 0,
    );
  }
}

function tell(file: string, puzzle: Puzzle, { level, score, steps }: Walkthrough): void {
  say(`${file}: ${sizeName(puzzle.size)} · ${level} · score ${score}`);
  sayLines(textGrid(puzzle));
  steps.forEach(({ name, beats: [first, ...others] }, index) => {
    say(`${String(index + 1).padStart(3)}. ${name}: ${first.text}`);
    for (const { text } of others) say(`     ${text}`);
  });
  const placed = new Map(
    steps.flatMap(({ place }) => place).map(({ cell, digit }) => [cell, digit]),
  );
  const digits = allCells(puzzle.size).map((cell) => placed.get(cell) ?? 0);
  if (placed.size > 0) sayLines(textGrid(puzzle, digits));
}

function stepJson({ technique, text, beats, place, remove }: Step, rules: Rules): object {
  const fromOne = ({ cell, digit }: CellDigit): CellDigit => ({
    cell: cell + 1,
    digit: valueOf(rules, digit),
  });
  return {
    technique,
    text,
    beats: beats.map((beat) => ({ text: beat.text })),
    place: place.map(fromOne),
    remove: remove.map(fromOne),
  };
}
