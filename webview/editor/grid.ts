import { VIEW_COMMANDS, type ToHost } from '../../src/protocol/toHost';
import type { ToView } from '../../src/protocol/toView';
import type { ViewState } from '../host';
import { startGrid } from '../start';

const api = acquireVsCodeApi<ViewState, ToHost>();

startGrid({
  commands: VIEW_COMMANDS,
  restored: api.getState() ?? {},
  // `setState` travels to the window as a message, which a reload can lose; this is written at once.
  journal: localStorage,
  keep: (state) => api.setState(state),
  send: (message) => api.postMessage(message),
  listen: (receive) =>
    window.addEventListener('message', (event: MessageEvent<ToView>) => receive(event.data)),
});
