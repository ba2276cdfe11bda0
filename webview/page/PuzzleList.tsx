import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Summary } from '../../src/core/game/storage/summary';
import { formatTime } from '../../src/core/game/time';
import { parse } from '../../src/core/language/parse';
import type { PagePuzzle } from '../../src/core/page/contents';
import { capitalised, sizeName } from '../../src/core/puzzle/words';
import { levelIn } from '../../src/core/setter/verdict';
import { Icon } from '../controls/Button';
import { NOT_SAVED, type PageHost } from './pageHost';

/** The puzzles of a set, with how far the player is in each. */
export function PuzzleList({ host }: { host: PageHost }): JSX.Element | null {
  const games = host.listed.value;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (host.latest !== undefined) list.current?.querySelectorAll('a')[host.latest].focus();
  }, [games]);
  if (!games) return null;
  const { title = 'MathDoku', puzzles } = host.contents;
  const solved = games.filter(isWon).length;
  return (
    <main class="set">
      <h1>{title}</h1>
      <p role="status">
        {solved} of {puzzles.length} solved. {host.library.storage.trouble && NOT_SAVED}
      </p>
      <div class="bar" style={{ '--share': `${(100 * solved) / puzzles.length}%` }} />
      <ol ref={list}>
        {puzzles.map((puzzle, index) => (
          <li>
            <Entry puzzle={puzzle} number={index + 1} game={games[index]} />
          </li>
        ))}
      </ol>
    </main>
  );
}

interface EntryProps {
  readonly puzzle: PagePuzzle;
  readonly number: number;
  readonly game?: Summary;
}

function Entry({ puzzle: { text, title, verdict }, number, game }: EntryProps): JSX.Element {
  const size = useMemo(() => parse(text).size ?? 0, [text]);
  return (
    <a href={`#${number}`} class={isWon(game) ? 'solved' : undefined}>
      <span class="badge" aria-hidden="true">
        {isWon(game) ? <Icon name="check" /> : number}
      </span>
      <span class="name">
        <b>{title ?? `Puzzle ${number}`}</b>{' '}
        <small>
          {sizeName(size)} {capitalised(levelIn(verdict) ?? '')}
        </small>
      </span>{' '}
      <span class="progress">{game && describeProgress(game)}</span>
    </a>
  );
}

function isWon(game: Summary | undefined): boolean {
  return game !== undefined && game.winIds.length > 0;
}

function describeProgress(game: Summary): string {
  const { isFinished, elapsedMs, filled, size } = game;
  if (isWon(game)) return isFinished ? `Solved in ${formatTime(elapsedMs)}` : 'Solved';
  if (isFinished) return 'Answer shown';
  return filled > 0 ? `${filled} of ${size * size}` : '';
}
