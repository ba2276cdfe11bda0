/** What VS Code gives a page, which may ask for it once. */
export interface EditorApi<State, Message> {
  postMessage(message: Message): void;
  getState(): State | undefined;
  setState(state: State): void;
}

declare global {
  function acquireVsCodeApi<State, Message>(): EditorApi<State, Message>;
}
