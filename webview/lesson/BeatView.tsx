import type { JSX } from 'preact';
import type { Beat } from '../../src/core/deduce/step';
import { Sentence } from '../panels/Sentence';

/** A beat's words, and its table of a cage's options. */
export function BeatView({ beat: { text, table } }: { beat: Beat }): JSX.Element {
  return (
    <>
      <Sentence text={text} />
      {table && (
        <ul class="options" aria-label="Options">
          {table.map(({ option, failure }) => (
            <li class={failure ? 'fails' : undefined}>
              <b>{option}</b> <span>{failure ? `✗ ${failure}` : '✓'}</span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
