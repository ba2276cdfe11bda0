import { computed, effect, signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { readText } from '../../src/core/formats/readText';
import { emptyBoard } from '../../src/core/game/board';
import { isError, type Diagnostic } from '../../src/core/language/diagnostic';
import { counted, sizeName } from '../../src/core/puzzle/words';
import type { FromLoadPage } from '../../src/protocol/loading';
import { BoardView } from '../board/BoardView';
import { faultsOf } from '../board/faults';
import { layoutOf } from '../board/layout';
import { shortcutFor } from '../keyboard';
import { Faults } from '../panels/Faults';
import { intake, takeFiles } from './intake';

const PREVIEW_PIXELS = 400;
const EXAMPLE = '3+ 1,2\n3 3\n1- 4,7\n3x 5,6\n2÷ 8,9';

const api = acquireVsCodeApi<{ typedText: string }, FromLoadPage>();
const text = signal(api.getState()?.typedText ?? '');
const puzzles = computed(() => readText(text.value).puzzles);
/** The first puzzle is shown. Play asks which, if there are more. */
const draft = computed(() => puzzles.value[0].draft);
const canPlay = computed(() => draft.value.puzzle !== undefined || puzzles.value.length > 1);
effect(() => api.setState({ typedText: text.value }));

function load(event: Event): void {
  event.preventDefault();
  if (canPlay.value) api.postMessage({ type: 'load', text: text.value });
}

function LoadTextPage(): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);
  const { puzzle, size, diagnostics, lines } = draft.value;
  const state = intake.value;
  const faults = text.value.trim() === '' ? [] : diagnostics.filter(isError);

  function jumpTo({ span }: Diagnostic): void {
    const offset = lines.slice(0, span.line).reduce((sum, line) => sum + line.length + 1, 0);
    field.current?.focus();
    field.current?.setSelectionRange(offset + span.start, offset + span.end);
  }

  return (
    <main class="load">
      <form onSubmit={load}>
        <h1>Load from Text</h1>
        <label for="text">
          One cage a line: its target and sign, then its cells, counted row by row from 1. A letter
          grid, a Keen ID or link, another program's file or a pasted picture works too.
        </label>
        <textarea
          id="text"
          ref={field}
          value={text.value}
          placeholder={EXAMPLE}
          spellcheck={false}
          onInput={(event) => {
            text.value = event.currentTarget.value;
            intake.value = { type: 'idle' };
          }}
          onKeyDown={(event) =>
            event.key === 'Enter' && (event.ctrlKey || event.metaKey) && load(event)
          }
        />
        <div class="offers">
          <button
            type="submit"
            class="primary"
            title={shortcutFor('Play (Ctrl+Enter)')}
            disabled={!canPlay.value}
          >
            Play
          </button>
        </div>
        <div
          role="status"
          class={faults.length > 0 || state.type === 'failed' ? 'status mistake' : 'status'}
        >
          {state.type === 'failed' && <p>{state.problem}</p>}
          {puzzle && (
            <p>
              {puzzles.value.length > 1 &&
                `${counted(puzzles.value.length, 'puzzle')}. The first: `}
              {sizeName(puzzle.size)}, {counted(puzzle.cages.length, 'cage')}.
            </p>
          )}
          {faults.length > 0 && <Faults faults={faults} onJump={jumpTo} />}
        </div>
      </form>
      {size && (
        <BoardView
          layout={layoutOf(draft.value, 'large', PREVIEW_PIXELS / size)}
          scene={{ board: emptyBoard(size), selection: [], ...faultsOf(draft.value) }}
        />
      )}
    </main>
  );
}

takeFiles((message) => api.postMessage(message));
render(<LoadTextPage />, document.body);
