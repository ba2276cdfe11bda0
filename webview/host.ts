import type { LoadText, Mode, ToHost } from '../src/protocol/toHost';
import type { ToView } from '../src/protocol/toView';
import type { Cell } from '../src/core/puzzle/puzzle';

/** What a page keeps while it is hidden or the window reloads. The game itself is the host's. */
export interface ViewState {
  readonly cursor?: Cell;
  readonly notes?: boolean;
  readonly mode?: Mode;
  readonly typedText?: string;
}

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost | LoadText): void;
  getState(): ViewState | undefined;
  setState(state: ViewState): void;
};

const api = acquireVsCodeApi();

export const restored: ViewState = api.getState() ?? {};

export function keep(changes: ViewState): void {
  api.setState({ ...api.getState(), ...changes });
}

export function send(message: ToHost | LoadText): void {
  api.postMessage(message);
}

export function onMessage(receive: (message: ToView) => void): void {
  window.addEventListener('message', (event: MessageEvent<ToView>) => receive(event.data));
}
