import { signal } from '@preact/signals';
import type { HelpJobs } from '../../src/core/game/help';
import { Library } from '../../src/core/game/library';
import type { Disk } from '../../src/core/game/storage/platform';
import type { Summary } from '../../src/core/game/storage/summary';
import { parse } from '../../src/core/language/parse';
import { printPuzzle } from '../../src/core/language/print';
import type { PageContents } from '../../src/core/page/contents';
import type { Level } from '../../src/core/puzzle/level';
import type { Puzzle } from '../../src/core/puzzle/puzzle';
import { levelIn } from '../../src/core/setter/verdict';
import { RUNTIME } from '../../src/platform/runtime';
import type { Settings } from '../../src/protocol/settings';
import { SET_COMMANDS, type ToHost, type ViewCommand } from '../../src/protocol/toHost';
import type { ToView } from '../../src/protocol/toView';
import type { Host } from '../host';
import { startHelper } from './helper';
import { HELP_COMMANDS, PageGame, PLAY_COMMANDS, type Surroundings } from './pageGame';
import { saveSettings } from './storage';

export const NOT_SAVED =
  'This browser does not let the page save, so a reload loses your progress.';

/** The host in an exported page. In a set, the address ends in the number of the open puzzle. */
export class PageHost implements Host, Surroundings {
  readonly commands: readonly ViewCommand[];
  readonly restored = {};
  readonly isForTouch = true;
  readonly library: Library;
  /** The game of each puzzle, while the list is shown. */
  readonly listed = signal<readonly (Summary | undefined)[] | undefined>(undefined);
  /** The index of the puzzle that was open last. */
  latest?: number;
  private game?: PageGame;
  private jobs?: HelpJobs;
  private receiveInGrid?: (message: ToView) => void;

  constructor(
    readonly contents: PageContents,
    private readonly helperSource: string | undefined,
    private readonly disk: Disk,
    public settings: Settings,
  ) {
    const ofGame = Object.keys({ ...PLAY_COMMANDS, ...(helperSource && HELP_COMMANDS) });
    this.commands = [...(ofGame as ViewCommand[]), ...(this.isSet ? SET_COMMANDS : [])];
    const platform = {
      ...RUNTIME,
      disk,
      isSameFile: Object.is,
      onTrouble: (trouble?: string) => trouble && this.game?.controller.say(NOT_SAVED),
      onUnusable: () => this.game?.controller.say('Some of your progress could not be read.'),
    };
    this.library = new Library(platform, async (puzzle) => this.levelOf(puzzle));
  }

  keep(): void {}

  listen(receive: (message: ToView) => void): void {
    this.receiveInGrid = receive;
  }

  // Messages wait their turn, as in the editor, since the grid sends some while it is being drawn.
  post(message: ToView): void {
    queueMicrotask(() => this.receiveInGrid?.(message));
  }

  send(message: ToHost): void {
    queueMicrotask(() => {
      this.receive(message).catch((error: Error) => this.game?.controller.say(error.message));
    });
  }

  helper(): HelpJobs {
    return (this.jobs ??= startHelper(this.helperSource ?? ''));
  }

  /** Shows what the address names: a puzzle, or else the list. */
  async followAddress(): Promise<void> {
    const { hash } = location;
    const index = this.isSet ? Number(hash.slice(1)) - 1 : 0;
    const previous = this.game;
    this.game = undefined;
    await previous?.close();
    const games = await this.games();
    if (hash !== location.hash) return;
    this.post({ type: 'leave' });
    const isOpen = index in this.contents.puzzles;
    this.listed.value = isOpen ? undefined : games;
    if (isOpen) await this.open(index);
  }

  private get isSet(): boolean {
    return this.contents.puzzles.length > 1;
  }

  private async open(index: number): Promise<void> {
    const chosen = this.contents.puzzles[index];
    const title = this.isSet ? (chosen.title ?? `Puzzle ${index + 1}`) : this.contents.title;
    const { puzzle } = parse(chosen.text);
    const game = new PageGame(this, { ...chosen, title }, gameIdOf(index));
    [this.game, this.latest] = [game, index];
    await game.controller.follow(puzzle && { puzzle, source: gameIdOf(index) });
    if (this.library.storage.trouble) game.controller.say(NOT_SAVED);
  }

  private async games(): Promise<(Summary | undefined)[]> {
    const summaries = await this.library.list();
    return this.contents.puzzles.map((_, index) =>
      summaries.find(({ id }) => id === gameIdOf(index)),
    );
  }

  private async receive(message: ToHost): Promise<void> {
    if (message.type === 'ready') return this.followAddress();
    if (message.type === 'configure') return this.configure(message.settings);
    if (message.type === 'run' && message.command === 'showList') location.hash = '';
    else if (message.type === 'run' && message.command === 'nextPuzzle') await this.goOn();
    else await this.game?.receive(message);
  }

  /** To the next puzzle that is not finished, or to the list if there is none. */
  private async goOn(): Promise<void> {
    const left = (await this.games()).flatMap((game, index) => (game?.isFinished ? [] : index));
    const next = left.find((index) => index > (this.latest ?? 0)) ?? left.at(0);
    location.hash = next === undefined ? '' : String(next + 1);
  }

  private configure(changes: Partial<Settings>): Promise<void> {
    this.settings = { ...this.settings, ...changes };
    this.game?.refresh();
    return saveSettings(this.disk, this.settings);
  }

  private levelOf(puzzle: Puzzle): Level {
    const text = printPuzzle(puzzle);
    return levelIn(this.contents.puzzles.find((each) => each.text === text)?.verdict) ?? 'extreme';
  }
}

/** A page's puzzles never change, so a puzzle's place is enough to name its game. */
function gameIdOf(index: number): string {
  return index.toString(16).padStart(32, '0');
}
