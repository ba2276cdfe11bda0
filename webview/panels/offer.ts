import type { ViewCommand } from '../../src/protocol/toHost';
import { canRun, run } from '../host';

/** A button in the status region. */
export interface Offer {
  readonly text: string;
  /** Stands for the text where there is little room. */
  readonly icon?: string;
  readonly take: () => void;
  readonly primary?: boolean;
  readonly disabled?: boolean;
}

/** None if the host cannot run the command. */
export function offer(command: ViewCommand, text: string, primary = false): Offer[] {
  return canRun(command) ? [{ text, take: () => run(command), primary }] : [];
}
