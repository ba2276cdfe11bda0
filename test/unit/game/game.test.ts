import assert from 'node:assert/strict';
import fc from 'fast-check';
import { visibleMarks } from '../../../src/core/game/board';
import { isCorrectionOf } from '../../../src/core/game/correction';
import {
  movesSinceWrongDigit,
  newGame,
  orderOfEntry,
  outcomeOf,
} from '../../../src/core/game/game';
import { formatTime } from '../../../src/core/game/time';
import { digitsIn } from '../../../src/core/puzzle/digitSet';
import { check } from '../../support/arbitraries';
import {
  enter,
  fill,
  just,
  mark,
  move,
  moves,
  play,
  redo,
  restart,
  rubOut,
  typing,
  undo,
} from '../../support/playing';
import { digitsOf, puzzleOf } from '../../support/puzzles';
import { SMALL, SMALL_SOLUTION } from '../../support/small';

const marksAt = ({ board }, ...cells) =>
  cells.map((cell) => digitsIn(visibleMarks(board)[cell]).join(''));
const seen = ({ board }) => [board.digits, visibleMarks(board)];
const solve = move(() => ({
  kind: 'solve',
  entries: digitsOf(SMALL_SOLUTION).map((digit, cell) => [cell, digit, 0, 0]),
}));

describe('pencil marks', () => {
  it('go on several cells at once, and come off when all have them', () => {
    const marked = play([mark([0], 2), mark([0, 1], 2)]);
    assert.deepEqual(marksAt(marked, 0, 1), ['2', '2']);
    assert.deepEqual(marksAt(play([mark([0, 1], 2)], marked), 0, 1), ['', '']);
  });

  it('lose an entered digit along its row and column, unless that is turned off', () => {
    const marked = play([mark([1, 4, 5], 3)]);
    assert.deepEqual(marksAt(play([enter(0, 3)], marked), 1, 4, 5), ['', '', '3']);
    assert.deepEqual(marksAt(play([enter(0, 3, false)], marked), 1, 4, 5), ['3', '3', '3']);
  });

  it('are spared by a digit that repeats one in its line', () => {
    assert.deepEqual(marksAt(play([enter(3, 3), fill, enter(0, 3)]), 4, 8), ['1234', '1234']);
  });

  it('come back when the digit that took them is replaced or erased', () => {
    assert.deepEqual(marksAt(play([fill, enter(0, 3), enter(0, 2)]), 1, 4), ['134', '134']);
    assert.deepEqual(marksAt(play([fill, enter(0, 3), rubOut(0)]), 0, 1), ['1234', '1234']);
  });

  it('stay away while another digit rules them out, or if the player has removed them', () => {
    const both = play([fill, enter(0, 3), enter(5, 3), rubOut(0)]);
    assert.deepEqual(marksAt(both, 1, 2), ['124', '1234']);
    assert.deepEqual(marksAt(play([rubOut(5)], both), 1), ['1234']);
    assert.deepEqual(marksAt(play([fill, enter(0, 3), rubOut(1), rubOut(0)]), 1), ['']);
  });

  it('are all there again when every digit that was entered is erased, in any order', () => {
    const entries = fc.array(fc.tuple(fc.nat(15), fc.integer({ min: 1, max: 4 })));
    const cells = [...Array(16).keys()];
    check(
      fc.property(entries, fc.shuffledSubarray(cells, { minLength: 16 }), (entered, order) => {
        const full = play([fill, ...entered.map((entry) => enter(...entry))]);
        const erased = play(
          order.filter((cell) => full.board.digits[cell]).map((cell) => rubOut(cell)),
          full,
        );
        assert.deepEqual(marksAt(erased, ...cells), Array(16).fill('1234'));
      }),
    );
  });

  it('are filled only into cells that have none', () => {
    const filled = play([enter(0, 3), mark([1], 4), fill]);
    assert.deepEqual(marksAt(filled, 0, 1, 2, 5), ['', '4', '124', '1234']);
  });
});

describe('the history', () => {
  it('passes through every earlier board when all is undone, and back when all is redone', () => {
    check(
      fc.property(moves(), (all) => {
        let game = play([]);
        const boards = [seen(game)];
        for (const one of all) {
          game = play([one], game);
          if (JSON.stringify(seen(game)) !== JSON.stringify(boards.at(-1))) boards.push(seen(game));
        }
        for (const board of boards.toReversed()) {
          assert.deepEqual(seen(game), board);
          game = play([undo], game);
        }
        for (const board of boards) {
          assert.deepEqual(seen(game), board);
          game = play([redo], game);
        }
      }),
    );
  });

  it('drops what was undone at the next move', () => {
    const game = play([enter(0, 1), enter(1, 2), undo, enter(2, 1), redo]);
    assert.deepEqual(game.board.digits, digitsOf('1.1./..../..../....'));
  });

  it("undoes and redoes the move that is named, and leaves another window's alone", () => {
    const mine = play([enter(0, 1)]);
    const undone = play([enter(1, 2), just(undo(mine))], mine);
    assert.deepEqual(undone.board.digits, digitsOf('.2../..../..../....'));
    const redone = play([enter(2, 3), just(redo(undone)), just(redo(undone))], undone);
    assert.deepEqual(redone.board.digits, digitsOf('123./..../..../....'));
    assert.deepEqual(play([undo], redone).board.digits, digitsOf('.23./..../..../....'));
  });

  it('rewinds to just before the first digit that is still wrong', () => {
    const game = play([enter(0, 1), enter(0, 3), enter(1, 4), enter(2, 1), enter(4, 4)]);
    const ids = movesSinceWrongDigit(game, digitsOf(SMALL_SOLUTION)).map(({ id }) => id);
    const rewound = play([just({ kind: 'undo', moves: ids })], game);
    assert.deepEqual(rewound.board.digits, digitsOf('34../..../..../....'));
  });

  it('knows the order in which the digits came', () => {
    const game = play([enter(5, 1), enter(0, 3), enter(9, 2), enter(5, 2), rubOut(9), fill]);
    assert.deepEqual(orderOfEntry(game), [0, 5]);
  });

  it('undoes a number of two keys as one move', () => {
    const first = play([enter(1, 4), enter(0, 1)]);
    const second = { ...enter(0, 2)(first), replaces: first.done.move.id };
    assert.deepEqual(
      play([just(second), undo], first).board.digits,
      digitsOf('.4../..../..../....'),
    );
  });

  it('ignores a move outside the grid', () => {
    assert.equal(play([enter(16, 1), enter(0, 5), mark([0], 5)]).done, undefined);
  });
});

describe('a win', () => {
  const won = play(typing(SMALL_SOLUTION));
  const facts = ({ wins }) => wins.map(({ isHelped, isReplay }) => ({ isHelped, isReplay }));

  it('is any filling that keeps the rules', () => {
    const outcome = (rows) => outcomeOf(play(typing(rows), newGame(puzzleOf('6+ 1,2,3,4'))));
    assert.deepEqual(['12/21', '21/12', '11/22'].map(outcome), ['won', 'won', 'playing']);
  });

  it('counts once, however often it is undone and redone', () => {
    assert.equal(play([undo, redo, rubOut(0), enter(0, 3)], won).wins.length, 1);
  });

  it("is not the solver's, and is helped if the answer is typed after it", () => {
    const solved = play([solve]);
    assert.deepEqual([outcomeOf(solved), solved.wins], ['revealed', []]);
    const typed = play([undo, ...typing(SMALL_SOLUTION)], solved);
    assert.deepEqual(facts(typed), [{ isHelped: true, isReplay: false }]);
  });

  it('after a restart is a replay, with its own clock and its own help', () => {
    const timed = play([
      just({ kind: 'time', elapsedMs: 9000 }),
      ...typing(SMALL_SOLUTION),
      restart,
    ]);
    assert.equal(timed.attempt.elapsedMs, 0);
    const again = play(
      [just({ kind: 'time', elapsedMs: 2000 }), solve, undo, ...typing(SMALL_SOLUTION)],
      timed,
    );
    assert.deepEqual(
      again.wins.map(({ elapsedMs }) => elapsedMs),
      [9000, 2000],
    );
    assert.deepEqual(facts(again)[1], { isHelped: true, isReplay: true });
  });

  it('is not won again by undoing a restart', () => {
    const back = play([restart, undo], won);
    assert.deepEqual([outcomeOf(back), back.wins.length], ['won', 1]);
  });

  it('keeps the time and the help of a restart that was undone', () => {
    const clock = (elapsedMs) => just({ kind: 'time', elapsedMs });
    const game = play([clock(5000), restart, clock(3000), just({ kind: 'help' }), undo]);
    const [win] = play(typing(SMALL_SOLUTION), game).wins;
    assert.deepEqual([win.elapsedMs, win.isHelped], [8000, true]);
  });

  it("is the day's only for the day's own puzzle", () => {
    const daily = play([just({ kind: 'daily', day: '2026-12-25' })]);
    const edited = just({ kind: 'text', puzzle: SMALL.replace('9+', '24x'), source: '' });
    assert.equal(play(typing(SMALL_SOLUTION), daily).wins[0].daily, '2026-12-25');
    assert.equal(play([edited, ...typing(SMALL_SOLUTION)], daily).wins[0].daily, undefined);
  });
});

describe('an edit', () => {
  const ROWS = '10+ 1,2,3,4\n10+ 5,6,7,8\n10+ 9,10,11,12\n10+ 13,14,15,16\n';
  for (const [name, edited, original, expected] of [
    ['of one clue', SMALL.replace('9+', '24x'), SMALL, true],
    ['of one clue of four', ROWS.replace('10+', '24x'), ROWS, true],
    ['of a wall between two cages of four', ROWS.replace(',4\n10+ ', '\n14+ 4,'), ROWS, true],
    ['of the only clue', '4x 1,2,3,4\n', '6+ 1,2,3,4\n', true],
    ['into another puzzle', ROWS, SMALL, false],
    ['of most clues', ROWS.replaceAll('10+', '24x').replace('24x', '10+'), ROWS, false],
    ['of the digits', `digits 0,1,2,3\n${SMALL}`, SMALL, false],
    ['of one clue of a variant', 'digits 0,1\n0x 1,2,3,4\n', 'digits 0,1\n2+ 1,2,3,4\n', true],
    ['into another size', '1 1\n17+ 2,3,4,5,6,7,8,9\n', '1 1\n5+ 2,3,4\n', false],
  ])
    it(`${name} is ${expected ? 'a' : 'no'} correction`, () => {
      assert.equal(isCorrectionOf(edited, original), expected);
    });
});

it('a time shows as on a clock', () => {
  assert.deepEqual([999, 187_000, 3_787_000].map(formatTime), ['0:00', '3:07', '1:03:07']);
});
