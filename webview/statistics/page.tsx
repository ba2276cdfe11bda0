import { signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import {
  longestStreakOf,
  nameOfTally,
  streakOf,
  type Statistics,
} from '../../src/core/game/statistics';
import { counted } from '../../src/core/puzzle/words';
import { today } from '../../src/platform/today';
import { Calendar } from './Calendar';
import { host } from './host';
import { TallyCard } from './TallyCard';

const DATE_CHECK_MS = 10_000;

const received = signal<Statistics | undefined>(undefined);
const day = signal(today());

function Page(): JSX.Element | null {
  const statistics = received.value;
  if (!statistics) return null;
  const { tallies, dailies } = statistics;
  return (
    <main class="statistics">
      <h1>Statistics</h1>
      <Totals statistics={statistics} />
      <section aria-labelledby="daily">
        <h2 id="daily">Daily puzzles</h2>
        <Calendar solved={new Set(dailies)} today={day.value} />
      </section>
      <section aria-labelledby="times">
        <h2 id="times">Times</h2>
        {tallies.length === 0 ? (
          <div class="card empty">
            <p>No puzzle solved yet. Your times will be plotted here, by size and level.</p>
            <button onClick={() => host.postMessage({ type: 'playLike', size: 4, level: 'easy' })}>
              Play an easy 4×4
            </button>
          </div>
        ) : (
          <ul class="tallies">
            {tallies.map((tally) => (
              <TallyCard key={nameOfTally(tally)} tally={tally} />
            ))}
          </ul>
        )}
        <p class="note">Every win counts. Only a first attempt with no help is timed.</p>
      </section>
    </main>
  );
}

function Totals({ statistics }: { statistics: Statistics }): JSX.Element {
  const { tallies, fewestGuesses } = statistics;
  const solved = tallies.reduce((sum, tally) => sum + tally.solved, 0);
  const totals = [
    ['Puzzles', `${solved.toLocaleString('en')} solved`],
    ['Streak', counted(streakOf(statistics, day.value), 'day')],
    ['Longest streak', counted(longestStreakOf(statistics), 'day')],
    ...(fewestGuesses
      ? [['Best at Cows and Bulls', counted(fewestGuesses, 'guess', 'guesses')]]
      : []),
  ];
  return (
    <dl class="totals">
      {totals.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

window.addEventListener('message', (event: MessageEvent<Statistics>) => {
  received.value = event.data;
});
setInterval(() => (day.value = today()), DATE_CHECK_MS);
render(<Page />, document.body);
host.postMessage({ type: 'ready' });
