import assert from 'node:assert/strict';
import { addMonths, weeksOf } from '../../../src/core/game/calendar';
import { dailyRequest } from '../../../src/core/game/daily';
import { describeTally, longestStreakOf, streakOf } from '../../../src/core/game/statistics';

describe('the calendar of daily puzzles', () => {
  it('lays a month out in weeks from Monday', () => {
    const ends = (month) => [weeksOf(month).length, weeksOf(month)[0][0], weeksOf(month).at(-1)[6]];
    assert.deepEqual(ends('2027-02'), [4, '2027-02-01', '2027-02-28']);
    assert.deepEqual(ends('2026-03'), [6, '2026-02-23', '2026-04-05']);
    assert.deepEqual(ends('2026-12'), [5, '2026-11-30', '2027-01-03']);
    assert.ok(weeksOf('2028-02').flat().includes('2028-02-29'));
    assert.deepEqual([addMonths('2027-01', -1), addMonths('2026-12', 1)], ['2026-12', '2027-01']);
  });

  it('has an easy 5×5 on Monday and a hard 8×8 on Sunday', () => {
    assert.deepEqual(dailyRequest('2026-12-28'), { size: 5, level: 'easy', seed: '2026-12-28' });
    assert.deepEqual(dailyRequest('2027-01-03'), { size: 8, level: 'hard', seed: '2027-01-03' });
  });

  it('counts streaks across the end of a year', () => {
    const dailies = ['2026-12-30', '2026-12-31', '2027-01-01', '2027-01-03', '2027-01-04'];
    const streaks = ['04', '05', '06'].map((day) => streakOf({ dailies }, `2027-01-${day}`));
    assert.deepEqual(streaks, [2, 2, 0]);
    assert.deepEqual([longestStreakOf({ dailies }), longestStreakOf({ dailies: [] })], [3, 0]);
  });
});

describe('a tally in words', () => {
  it('counts a helped win as solved, and gives times only if there are any', () => {
    assert.equal(describeTally({ solved: 1, helped: 1, timesMs: [] }), '1 solved · 1 with help');
    assert.equal(
      describeTally({
        solved: 3,
        helped: 0,
        timesMs: [400_000, 245_000, 300_000],
        bestMs: 245_000,
      }),
      '3 solved · best 4:05 · median 5:00',
    );
  });
});
