import { GameController } from '../../src/core/game/controller';
import { Help, type HelpJobs, type RunSearch } from '../../src/core/game/help';
import type { Library } from '../../src/core/game/library';
import { fillMarks, fillMarksFromCages } from '../../src/core/game/marking';
import { askToClear, askToRestart, type Confirm } from '../../src/core/game/startOver';
import type { GameView, Notice } from '../../src/core/game/view';
import type { PagePuzzle } from '../../src/core/page/contents';
import type { Cell } from '../../src/core/puzzle/puzzle';
import type { Settings } from '../../src/protocol/settings';
import type { ToHost, ViewCommand } from '../../src/protocol/toHost';
import type { ToView } from '../../src/protocol/toView';

/** A search that ends sooner shows no word of waiting. */
const PATIENCE_MS = 400;

/** What a game needs of its page. */
export interface Surroundings {
  readonly library: Library;
  readonly settings: Settings;
  helper(): HelpJobs;
  post(message: ToView): void;
}

type Commands = Partial<Record<ViewCommand, (game: PageGame) => Promise<void> | void>>;

const confirm: Confirm = async (question, detail) => window.confirm(`${question}\n\n${detail}`);

export const PLAY_COMMANDS: Commands = {
  undo: ({ controller }) => controller.undo(),
  redo: ({ controller }) => controller.redo(),
  pause: ({ controller }) => controller.togglePause(),
  clear: ({ controller }) => askToClear(controller, confirm),
  restart: ({ controller }) => askToRestart(controller, confirm),
  fillMarks: ({ controller }) => controller.fillMarks(fillMarks),
  enterLoneMarks: ({ controller, page }) => controller.enterLoneMarks(page.settings.tidyMarks),
  checkpoint: ({ controller }) => controller.setCheckpoint(),
  returnToCheckpoint({ controller }) {
    const latest = controller.game?.attempt.checkpoints.at(-1);
    if (latest) controller.returnTo(latest);
  },
};

export const HELP_COMMANDS: Commands = {
  fillMarksFromCages: ({ controller }) => controller.fillMarks(fillMarksFromCages),
  hint: ({ help, selected }) => help.hint(selected),
  explain: ({ help }) => help.explain(),
  walkThrough: ({ help }) => help.walkThrough(),
  rewind: ({ help }) => help.rewind(),
  review: ({ help }) => help.review(),
  solve: ({ help }) => help.solve(),
};

/** One puzzle of a page, while it is on the grid. */
export class PageGame implements GameView {
  readonly controller: GameController;
  readonly help: Help;
  /** The grid puts its cursor on the first cell before there is a game to tell. */
  selected: Cell = 0;
  private sequence = 0;
  private isClosed = false;

  constructor(
    readonly page: Surroundings,
    private readonly puzzle: PagePuzzle,
    id: string,
  ) {
    this.controller = new GameController(page.library, this, id);
    this.help = new Help(this.controller, this.search);
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.controller.close();
  }

  refresh(): void {
    const game = this.controller.snapshot();
    if (!game || this.isClosed) return;
    const snapshot = {
      ...this.puzzle,
      mode: 'play',
      settings: this.page.settings,
      // A browser that refuses storage goes on refusing, so the page says so only once.
      game: { ...game, trouble: undefined },
      sequence: this.sequence,
    } as const;
    this.page.post({ type: 'snapshot', snapshot });
  }

  notify(notice: Notice): void {
    if (!this.isClosed) this.page.post(notice);
  }

  async receive(message: ToHost): Promise<void> {
    if (message.type === 'select') this.selected = message.cell;
    else if (message.type === 'presence') this.controller.setPresence(message);
    else if (message.type === 'helpShown') this.controller.record({ kind: 'help' });
    else if (message.type === 'run')
      await { ...PLAY_COMMANDS, ...HELP_COMMANDS }[message.command]?.(this);
    else if (message.type === 'move') {
      this.sequence = message.sequence ?? this.sequence;
      this.controller.receiveMove(message.game, message);
    }
  }

  private readonly search: RunSearch = async (title, job) => {
    const waiting = setTimeout(() => this.controller.say(`${title}…`), PATIENCE_MS);
    return job(this.page.helper()).finally(() => clearTimeout(waiting));
  };
}
