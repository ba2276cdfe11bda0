import { render, type JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { FromLoadPage } from '../../src/protocol/loading';
import { shortcutFor } from '../keyboard';
import { intake, isDraggedOver, takeFiles } from './intake';

const api = acquireVsCodeApi<undefined, FromLoadPage>();

function LoadPicturePage(): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  const state = intake.value;
  return (
    <main class={isDraggedOver.value ? 'drop over' : 'drop'}>
      <div class="target">
        <span class="codicon codicon-device-camera" aria-hidden="true" />
        <h1>Load from Picture</h1>
        <p>
          {shortcutFor('Paste a screenshot or a photo of the puzzle (Ctrl+V), or drop it here.')}
        </p>
        <div class="offers">
          <button
            type="button"
            class="primary"
            ref={button}
            onClick={() => api.postMessage({ type: 'browse' })}
          >
            Choose a file…
          </button>
        </div>
        <p class="note">PNG or JPEG, with the whole grid in view. It needs no internet.</p>
      </div>
      <div role="status" class={state.type === 'failed' ? 'status mistake' : 'status'}>
        {state.type === 'failed' && <p>{state.problem}</p>}
        {state.type === 'reading' && <p>Reading…</p>}
      </div>
    </main>
  );
}

takeFiles((message) => api.postMessage(message));
render(<LoadPicturePage />, document.body);
