import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { toEvict } from '../../../src/core/game/eviction';
import { newGame, withCheckpoint } from '../../../src/core/game/game';
import { redo, undo } from '../../../src/core/game/history';
import { lostActions, writeJournal } from '../../../src/core/game/journal';
import { readSavedGame, writeSavedGame } from '../../../src/core/game/savedGame';
import * as statistics from '../../../src/core/game/statistics';
import { formatTime } from '../../../src/core/game/time';
import { digitsIn } from '../../../src/core/puzzle/digitSet';
import { check } from '../../support/arbitraries';
import { actions, enter, mark, play } from '../../support/playing';
import { digitsOf, FIXTURES, puzzleOf } from '../../support/puzzles';
import { SMALL } from '../../support/small';

const stored = (name) => fs.readFileSync(`${FIXTURES}/stored/${name}.json`, 'utf8');

describe('a journal of unconfirmed actions', () => {
  const boardOf = (rows) => ({ digits: digitsOf(rows), marks: [0, 0, 0, 0] });

  it('of version 1 gives those that did not arrive, and none if the game has gone on', () => {
    const lost = (rows) => lostActions(stored('journal-v1'), boardOf(rows), 2);
    assert.deepEqual(lost('1./..'), [enter(1, 2), mark([2, 3], 1)]);
    assert.deepEqual(lost('12/..'), [mark([2, 3], 1)]);
    assert.deepEqual(lost('21/..'), []);
  });

  it('brings back the board that the player saw, however many had arrived', () => {
    check(
      fc.property(actions(), actions(), actions(), (confirmed, arrived, lost) => {
        const journal = writeJournal(play(confirmed).board, [...arrived, ...lost]);
        const saved = play([...confirmed, ...arrived]);
        assert.deepEqual(
          play(lostActions(journal, saved.board, 4), saved).board,
          play([...confirmed, ...arrived, ...lost]).board,
        );
      }),
    );
  });
});

describe('a saved game', () => {
  it('of version 1 opens whole', () => {
    const { game, source, savedAt } = readSavedGame(stored('game-v1')).value;
    const { puzzle, history, checkpoints, ...facts } = game;
    assert.deepEqual([source, savedAt], ['file:///puzzles/small.mathdoku', 1798200000000]);
    assert.deepEqual(puzzle, puzzleOf(SMALL));
    assert.deepEqual(facts, {
      elapsedMs: 83000,
      paused: false,
      helped: true,
      won: false,
      daily: '2026-12-25',
    });
    assert.deepEqual(history.board.digits, digitsOf('3.../..../..../....'));
    assert.deepEqual(digitsIn(history.board.marks[2]), [2, 4]);
    assert.deepEqual(redo(history).board.digits, digitsOf('34../..../..../....'));
    assert.deepEqual(checkpoints, [undo(history).board]);
  });

  it('comes back as it was saved, with what can be redone', () => {
    check(
      fc.property(actions(), (all) => {
        const game = withCheckpoint({ ...newGame(puzzleOf(SMALL)), history: undo(play(all)) });
        const saved = { game, source: 'file:///a', savedAt: 5 };
        assert.deepEqual(readSavedGame(writeSavedGame(saved)), { value: saved });
      }),
    );
  });

  it('tells damage from a newer version', () => {
    const text = stored('game-v1');
    const damaged = [
      '',
      'null',
      text.slice(0, -20),
      text.replace('"position":2', '"position":9'),
      text.replace('[1,4,0]', '[1,5,0]'),
      text.replace('[1,4,0]', '[16,4,0]'),
      text.replace('9+ 1,2,3', '9+ 1,2'),
    ];
    for (const broken of damaged) assert.match(readSavedGame(broken).problem, /damaged/);
    assert.match(readSavedGame('{"version":2}').problem, /newer version/);
  });

  it('is deleted only when storage is full, and finished ones go first', () => {
    const games = Array.from({ length: 302 }, (_, savedAt) => ({
      savedAt,
      bytes: 1,
      finished: savedAt === 200,
    }));
    assert.deepEqual(toEvict(games.slice(2)), []);
    assert.deepEqual(toEvict(games), [games[200], games[0]]);
    const large = games.slice(199, 202).map((game) => ({ ...game, bytes: 11 * 1024 * 1024 }));
    assert.deepEqual(toEvict(large), [large[1]]);
  });
});

describe('statistics', () => {
  const known = statistics.readStatistics(stored('statistics-v1')).value;
  const win = { size: 4, level: 'easy', elapsedMs: 50_000, helped: false };

  it('of version 1 open whole', () => {
    assert.deepEqual(known, JSON.parse(stored('statistics-v1')));
  });

  it('keep the best and the median time', () => {
    const [tally] = statistics.withWin(known, win).tallies;
    assert.deepEqual([tally.solved, tally.bestMs, statistics.medianMs(tally)], [4, 50_000, 68_000]);
    assert.ok(statistics.isBestTime(known, win));
  });

  it('count a helped game apart, and not its time', () => {
    const helped = { ...win, helped: true };
    assert.deepEqual(statistics.withWin(known, helped).tallies, [
      { ...known.tallies[0], helped: 2 },
    ]);
    assert.ok(!statistics.isBestTime(known, helped));
  });

  it("keep a streak alive until a day's puzzle is missed", () => {
    const streaks = ['25', '26', '27'].map((day) => statistics.streakOf(known, `2026-12-${day}`));
    assert.deepEqual(streaks, [2, 2, 0]);
  });

  it('show times as a clock does', () => {
    assert.deepEqual([999, 187_000, 3_787_000].map(formatTime), ['0:00', '3:07', '1:03:07']);
  });
});
