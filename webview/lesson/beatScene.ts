import type { Beat } from '../../src/core/deduce/step';
import type { Board } from '../../src/core/game/board';
import { digitsIn } from '../../src/core/puzzle/digitSet';
import { cellsOfLine, columnOf, rowOf, type Line } from '../../src/core/puzzle/grid';
import type { Puzzle } from '../../src/core/puzzle/puzzle';
import { valueOf, valuesOf } from '../../src/core/puzzle/rules';
import type { Scene } from '../board/scene';

/** A board with one beat of an explanation drawn on it, and nothing selected. */
export function sceneOfBeat(puzzle: Puzzle, board: Board, beat: Beat): Scene {
  const { size } = puzzle;
  const { focus, candidates = [], remove = [], place = [], supposed = [] } = beat;
  const cages = focus.cages.map((index) => puzzle.cages[index].cells);
  const linesOfCells = focus.cells.flatMap((cell): Line[] => [
    { kind: 'row', index: rowOf(cell, size) },
    { kind: 'column', index: columnOf(cell, size) },
  ]);
  return {
    board,
    selection: [],
    tints: {
      near: [...cages.flat(), ...focus.lines.flatMap((line) => cellsOfLine(line, size))],
      lit: focus.cells,
      supposed: supposed
        .map(({ cell }) => cell)
        .filter((cell) => !place.some((put) => put.cell === cell)),
    },
    outlines: cages.map((cells) => ({ cells, emphasis: 'lit' })),
    remarks: [
      ...candidates.map(({ cell, digits }) => ({
        cells: [cell],
        text: `can be ${valuesOf(puzzle, digitsIn(digits)).join(' ')}`,
      })),
      ...remove.map(({ cell, digit }) => ({
        cells: [cell],
        text: `not ${valueOf(puzzle, digit)}`,
      })),
    ],
    proposed: [...place, ...supposed],
    candidates,
    removed: remove,
    reasoning: { named: [...focus.lines, ...linesOfCells], arrows: beat.arrows, total: beat.total },
  };
}
