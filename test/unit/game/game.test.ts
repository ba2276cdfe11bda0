import assert from 'node:assert/strict';
import fc from 'fast-check';
import { boardAfter } from '../../../src/core/game/action';
import { emptyBoard } from '../../../src/core/game/board';
import { isCorrectionOf, newGame, outcomeOf } from '../../../src/core/game/game';
import { newHistory, record, redo, rewind, undo } from '../../../src/core/game/history';
import { digitsIn } from '../../../src/core/puzzle/digitSet';
import { check } from '../../support/arbitraries';
import { actions, enter, mark, play } from '../../support/playing';
import { digitsOf, puzzleOf } from '../../support/puzzles';
import { SMALL, SMALL_SOLUTION } from '../../support/small';

const marksAt = ({ board }, ...cells) => cells.map((cell) => digitsIn(board.marks[cell]).join(''));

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

  it('come back with one undo after a clashing entry', () => {
    const before = play([enter(3, 3), mark([0, 1, 4], 3), mark([0], 2)]);
    assert.deepEqual(undo(play([enter(0, 3)], before)).board, before.board);
  });

  it('are filled only into cells that have none', () => {
    const filled = play([enter(0, 3), mark([1], 4), { kind: 'fillMarks' }]);
    assert.deepEqual(marksAt(filled, 0, 1, 2, 5), ['', '4', '124', '1234']);
  });
});

describe('the history', () => {
  it('passes through every earlier board when all is undone, and back when all is redone', () => {
    check(
      fc.property(actions(), (all) => {
        const boards = [emptyBoard(4)];
        for (const action of all) {
          const next = boardAfter(boards.at(-1), 4, action);
          if (JSON.stringify(next) !== JSON.stringify(boards.at(-1))) boards.push(next);
        }
        const played = play(all);
        let history = played;
        for (const board of boards.toReversed()) {
          assert.deepEqual(history.board, board);
          history = undo(history);
        }
        for (let moves = boards.length; moves > 0; moves--) history = redo(history);
        assert.deepEqual(history, played);
      }),
    );
  });

  it('drops what was undone at the next move', () => {
    const history = play([enter(2, 1)], undo(play([enter(0, 1), enter(1, 2)])));
    assert.deepEqual(redo(history).board.digits, digitsOf('1.1./..../..../....'));
  });

  it('rewinds to just before the first digit that is still wrong', () => {
    const history = play([enter(0, 1), enter(0, 3), enter(1, 4), enter(2, 1), enter(4, 4)]);
    const rewound = rewind(history, digitsOf(SMALL_SOLUTION));
    assert.deepEqual(rewound.board.digits, digitsOf('34../..../..../....'));
  });

  it('stays bounded, and can still be undone to the empty board', () => {
    let history = play([enter(5, 3)]);
    history = play(
      Array.from({ length: 20_010 }, (_, move) => enter(0, 1 + (move % 2))),
      history,
    );
    assert.equal(history.moves.length, 20_000);
    while (history.position > 0) history = undo(history);
    assert.deepEqual(history.board, emptyBoard(4));
  });
});

describe('a game', () => {
  const outcome = (text, history) => outcomeOf({ ...newGame(puzzleOf(text)), history });
  const filled = (rows, bySolver) =>
    record(newHistory(2), { ...emptyBoard(2), digits: digitsOf(rows) }, bySolver);

  it('is won by any filling that keeps the rules, by redo too', () => {
    assert.equal(outcome('6+ 1,2,3,4', filled('12/21')), 'won');
    assert.equal(outcome('6+ 1,2,3,4', redo(undo(filled('21/12')))), 'won');
    assert.equal(outcome('6+ 1,2,3,4', filled('11/22')), 'playing');
  });

  it('is not won by the solver', () => {
    assert.equal(outcome('6+ 1,2,3,4', filled('12/21', true)), 'revealed');
  });

  it('carries on when one clue is corrected, but not into another puzzle', () => {
    const original = puzzleOf(SMALL);
    assert.ok(isCorrectionOf(puzzleOf(SMALL.replace('9+', '24x')), original));
    assert.ok(
      !isCorrectionOf(puzzleOf('10+ 1,2,3,4|30+ 5,6,7,8,9,10,11,12,13,14,15,16'), original),
    );
  });
});
