import type { JSX } from 'preact';
import { describeTally, medianMs, nameOfTally, type Tally } from '../../src/core/game/statistics';
import { formatTime } from '../../src/core/game/time';
import { counted } from '../../src/core/puzzle/words';
import { host } from './host';

const MOST_PLOTTED = 40;
/** The axis has two steps, of the first of these lengths that holds every time, or of whole hours. */
const STEP_SECONDS = [5, 10, 15, 30, 60, 90, 120, 180, 240, 300, 450, 600, 900, 1200, 1800, 2700];
const HOUR_MS = 3_600_000;

export function TallyCard({ tally }: { tally: Tally }): JSX.Element {
  const { size, level, hiddenSigns, digits, timesMs } = tally;
  const name = nameOfTally(tally);
  return (
    <li class="card tally">
      <h3>{name}</h3>
      <p class="note">{describeTally(tally)}</p>
      {timesMs.length > 0 ? <Plot tally={tally} /> : <p class="note untimed">No timed win yet</p>}
      <button
        aria-label={`Play a new ${name}`}
        onClick={() => host.postMessage({ type: 'playLike', size, level, hiddenSigns, digits })}
      >
        Play
      </button>
    </li>
  );
}

/** The latest times in the order that they were played, with the median dashed and the best ringed. */
function Plot({ tally }: { tally: Tally }): JSX.Element {
  const times = tally.timesMs.slice(-MOST_PLOTTED);
  const median = medianMs(tally);
  const half = Math.max(median, ...times) / 2;
  const step =
    STEP_SECONDS.map((seconds) => 1000 * seconds).find((ms) => ms >= half) ??
    Math.ceil(half / HOUR_MS) * HOUR_MS;
  const x = (index: number): string => `${(100 * (index + 0.5)) / times.length}%`;
  const y = (ms: number): string => `${100 - (50 * ms) / step}%`;
  const across = (ms: number): object => ({ x1: 0, x2: '100%', y1: y(ms), y2: y(ms) });
  const games = counted(times.length, 'timed win');
  return (
    <figure>
      <svg class="plot" role="img" aria-label={`Oldest first: ${times.map(formatTime).join(', ')}`}>
        {[0, step, 2 * step].map((ms) => (
          <g class="axis">
            <line {...across(ms)} />
            <text x={-8} y={y(ms)}>
              {formatTime(ms)}
            </text>
          </g>
        ))}
        <line class="median" {...across(median)} />
        {times.slice(1).map((ms, index) => (
          <line class="trend" x1={x(index)} y1={y(times[index])} x2={x(index + 1)} y2={y(ms)} />
        ))}
        {times.map((ms, index) => (
          <circle class={ms === tally.bestMs ? 'best' : 'time'} cx={x(index)} cy={y(ms)} r={3}>
            <title>{formatTime(ms)}</title>
          </circle>
        ))}
      </svg>
      <figcaption class="note">
        <span>{times.length < tally.timesMs.length ? `Last ${games}` : games}</span>
        <span class="key-median">median</span>
        <span class="key-best">best</span>
      </figcaption>
    </figure>
  );
}
