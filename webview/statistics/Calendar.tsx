import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { addDays, addMonths, monthOf, weeksOf } from '../../src/core/game/calendar';
import { dailyRequest } from '../../src/core/game/daily';
import { sizeName } from '../../src/core/puzzle/words';
import { host } from './host';

const ARROWS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

interface Props {
  readonly solved: ReadonlySet<string>;
  readonly today: string;
}

/** A month of daily puzzles. Tab stops at one day, and the arrow keys move among them. */
export function Calendar({ solved, today }: Props): JSX.Element {
  const [turnedTo, setTurnedTo] = useState(host.getState()?.month);
  const [cursor, setCursor] = useState<string>();
  const table = useRef<HTMLTableElement>(null);
  const month = turnedTo ?? monthOf(today);
  const isLatest = month >= monthOf(today);
  const tabStop = [cursor, today].find((day) => day && monthOf(day) === month) ?? `${month}-01`;
  const weeks = weeksOf(month);
  useLayoutEffect(() => {
    if (cursor) table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [cursor]);

  function turnTo(next: string): void {
    // The latest month is not kept, so that the page moves on with the date.
    const kept = next < monthOf(today) ? next : undefined;
    setTurnedTo(kept);
    host.setState({ month: kept });
  }

  function move(event: KeyboardEvent, from: string): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = addDays(from, step);
    if (next > today) return;
    turnTo(monthOf(next));
    setCursor(next);
  }

  function turnBy(months: number): void {
    setCursor(undefined);
    turnTo(addMonths(month, months));
  }

  function dayButton(day: string): JSX.Element {
    const { size, level } = dailyRequest(day);
    const isSolved = solved.has(day);
    const date = named(day, { weekday: 'long', day: 'numeric', month: 'long' });
    const label = `${date}: ${sizeName(size)} ${level}, ${isSolved ? 'solved' : 'not solved'}`;
    return (
      <button
        class={isSolved ? 'day solved' : 'day'}
        data-day={day}
        title={label}
        aria-current={day === today ? 'date' : undefined}
        disabled={day > today}
        tabIndex={day === tabStop ? 0 : -1}
        onClick={() => host.postMessage({ type: 'playDay', day })}
        onFocus={() => setCursor(day)}
        onKeyDown={(event) => move(event, day)}
      >
        <span class="unseen">{label}</span>
        <span aria-hidden="true">{Number(day.slice(8))}</span>
        <small aria-hidden="true">
          {isSolved ? <Stroke path="M3 8.5l3.5 3.5L13 4.5" /> : sizeName(size)}
        </small>
      </button>
    );
  }

  return (
    <div class="card calendar">
      <header>
        <h3 id="month" aria-live="polite">
          {named(`${month}-01`, { month: 'long', year: 'numeric' })}
        </h3>
        <button aria-label="Previous month" onClick={() => turnBy(-1)}>
          <Stroke path="M10 3L5 8l5 5" />
        </button>
        <button aria-label="Next month" aria-disabled={isLatest} onClick={() => turnBy(1)}>
          <Stroke path="M6 3l5 5-5 5" />
        </button>
      </header>
      <table ref={table} aria-labelledby="month">
        <thead>
          <tr>
            {weeks[0].map((day) => (
              <th scope="col">{named(day, { weekday: 'short' })}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr>
              {week.map((day) => (
                <td>{monthOf(day) === month && dayButton(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <footer>
        <p class="note">Choose a day to play it.</p>
        <button class="primary" onClick={() => host.postMessage({ type: 'playDay', day: today })}>
          Today's puzzle
        </button>
      </footer>
    </div>
  );
}

function Stroke({ path }: { path: string }): JSX.Element {
  return (
    <svg class="stroke" viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

function named(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}
