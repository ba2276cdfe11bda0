import type { Puzzle } from '../puzzle/puzzle';
import type { GameEvent } from './event';
import { newGame, type Game } from './game';
import { byStamp } from './schema';
import { step } from './step';

/** A game as the fold of its events. The game after each is kept, so a late event costs little. */
export class Fold {
  /** Before the first event, and after each. */
  readonly games: Game[];
  /** By move, the event that made it. A grid sends a move again when it is not sure it was stored. */
  private readonly firstSent = new Map<string, GameEvent>();

  constructor(puzzle: Puzzle) {
    this.games = [newGame(puzzle)];
  }

  get game(): Game {
    return this.games[this.games.length - 1];
  }

  hasMove(id: string): boolean {
    return this.firstSent.has(id);
  }

  /** `events` are in order, and those before `from` are the same as last time. */
  update(events: readonly GameEvent[], from: number): void {
    this.games.length = from + 1;
    for (const event of events.slice(from))
      this.games.push(this.isRepeat(event) ? this.game : step(this.game, event));
  }

  private isRepeat(event: GameEvent): boolean {
    if (event.kind !== 'move') return false;
    const first = this.firstSent.get(event.move);
    if (first && byStamp(first, event) < 0) return true;
    this.firstSent.set(event.move, event);
    return false;
  }
}
