import assert from 'node:assert/strict';
import fc from 'fast-check';
import { layOut } from '../../../src/core/deduce/board/cageLayout';
import { CageOptions } from '../../../src/core/deduce/cages/cageOptions';
import { Filling, PACKED_CELLS } from '../../../src/core/deduce/cages/filling';
import { listFillings } from '../../../src/core/deduce/cages/listFillings';
import { holds } from '../../../src/core/puzzle/arithmetic';
import { allDigits, digitsIn, lowestDigit, only, setOf } from '../../../src/core/puzzle/digitSet';
import { shareLine, upTo } from '../../../src/core/puzzle/grid';
import { ascending, makePuzzle } from '../../../src/core/puzzle/puzzle';
import { classicRules, MAX_SIZE, valuesOf } from '../../../src/core/puzzle/rules';
import { check, solvablePuzzles } from '../../support/arbitraries';

/** Every choice of allowed digits that the table of operators and the rule for lines accept. */
function tryEveryChoice(cage, allowed, rules) {
  const clashes = (digits, digit, cell) =>
    digits.some((other, at) => other === digit && shareLine(cage.cells[at], cell, rules.size));
  return cage.cells
    .reduce(
      (choices, cell, at) =>
        choices.flatMap((digits) =>
          digitsIn(allowed[at])
            .filter((digit) => !clashes(digits, digit, cell))
            .map((digit) => [...digits, digit]),
        ),
      [[]],
    )
    .filter((digits) => holds(cage, valuesOf(rules, digits)));
}

describe("a cage's fillings", () => {
  it('are those that the table of operators accepts, on every kind of puzzle', () => {
    const puzzles = fc.noBias(
      solvablePuzzles({ maxSize: MAX_SIZE, largestCage: 8, variants: true }),
    );
    const extras = fc.noBias(fc.array(fc.nat(99), { minLength: 16, maxLength: 16 }));
    const seen = new Set();
    check(
      fc.property(puzzles, extras, ({ puzzle, solution }, extra) => {
        for (const cage of layOut(puzzle).cages.slice(0, 8)) {
          const allowed = cage.cells.map((cell, at) =>
            cage.cells.length <= 3
              ? allDigits(puzzle.size)
              : setOf([solution[cell], ...[at, at + 8].map((i) => 1 + (extra[i] % puzzle.size))]),
          );
          const fillings = listFillings(cage, allowed, { left: 0 });
          if (!fillings) continue;
          const listed = fillings.map(({ inCell }) => inCell.map(lowestDigit));
          const expected = tryEveryChoice(cage, allowed, puzzle);
          assert.deepEqual(listed.map(String).sort(), expected.map(String).sort());

          const sets = listed.map((digits) => String(ascending(digits)));
          const pairs = fillings.map(({ combination }, at) => `${combination} ${sets[at]}`);
          assert.equal(new Set(pairs).size, new Set(sets).size);
          assert.equal(new Set(pairs).size, new Set(fillings.map((f) => f.combination)).size);
          seen.add(`${cage.operator} ${cage.target === 0n} ${cage.cells.length > 2}`);
        }
      }),
      250,
    );
    for (const sign of ['subtract', 'multiply', 'divide', 'hidden']) {
      assert.ok(seen.has(`${sign} true true`) && seen.has(`${sign} false true`), sign);
    }
  });

  it('keep the largest digit in every packed cell', () => {
    const cells = upTo(PACKED_CELLS);
    const [cage] = layOut(
      makePuzzle(classicRules(MAX_SIZE), [{ operator: 'add', target: 1n, cells }]),
    ).cages;
    for (const at of cells) {
      const inCell = cells.map((cell) => only(cell === at ? MAX_SIZE : 1));
      const options = new CageOptions([new Filling(cage, inCell, 0)], PACKED_CELLS);
      assert.deepEqual(options.within(inCell).possible, inCell);
      assert.equal(options.within(inCell.with(at, only(2))).fillings.length, 0);
    }
  });

  it("have keys and sets of lines that hold the largest grid's", () => {
    assert.ok(Number.isSafeInteger((MAX_SIZE + 1) ** MAX_SIZE));
    assert.ok(2 * MAX_SIZE <= 30);
  });
});
