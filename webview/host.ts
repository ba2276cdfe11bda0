import type { Cell } from '../src/core/puzzle/puzzle';
import type { Symmetry } from '../src/core/puzzle/symmetry';
import type { Mode, ToHost, ViewCommand } from '../src/protocol/toHost';
import type { ToView } from '../src/protocol/toView';

/** What a grid keeps while it is hidden or its window reloads. The game itself is the host's. */
export interface ViewState {
  readonly cursor?: Cell;
  readonly notes?: boolean;
  readonly mode?: Mode;
  readonly symmetry?: Symmetry;
  /** The slide of the lesson that was open, and the board that the lesson is about. */
  readonly lesson?: { readonly index: number; readonly subject: string };
}

/** Whatever runs the game behind the grid. The grid knows no more of it than this. */
export interface Host {
  /** What it can do. The grid offers nothing else. */
  readonly commands: readonly ViewCommand[];
  readonly restored: ViewState;
  /** Its keys must be large enough for a finger, even at the board's cost. */
  readonly isForTouch?: boolean;
  /** Where moves wait until the host has stored them. Absent if the host stores them at once. */
  readonly journal?: Storage;
  keep(state: ViewState): void;
  send(message: ToHost): void;
  listen(receive: (message: ToView) => void): void;
}

export let host: Host;

export function connect(to: Host): void {
  host = to;
}

export function run(command: ViewCommand): void {
  host.send({ type: 'run', command });
}

export function canRun(command: ViewCommand): boolean {
  return host.commands.includes(command);
}
