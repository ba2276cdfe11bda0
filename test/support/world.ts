import { createHash } from 'node:crypto';
import { GameController } from '../../src/core/game/controller';
import { Library } from '../../src/core/game/library';
import { fileKey } from '../../src/platform/fileIdentity';
import { digitsOf, puzzleOf } from './puzzles';

const microtasks = () => new Promise((resolve) => setImmediate(resolve));

/** One disk, one clock and any number of windows. Nothing happens until the test lets it. */
export class World {
  files = new Map();
  now = 1_800_000_000_000;
  /** Given the operation and its path. */
  fails = () => false;
  /** Picks which of the waiting operations goes next. */
  choose = () => 0;
  operations = [];
  timers = [];
  bytesRead = 0;
  bytesWritten = 0;
  static ids = 0;

  open() {
    return new Window(this);
  }

  /** Lets this many disk operations happen. */
  async step(count = 1) {
    await microtasks();
    for (; count > 0 && this.operations.length > 0; count--) {
      this.operations.splice(this.choose(this.operations.length), 1)[0]();
      await microtasks();
    }
  }

  async settle(promise = undefined) {
    promise?.catch(() => {});
    await this.step(Infinity);
    return promise;
  }

  advance(ms) {
    this.now += ms;
    const due = this.timers.filter(({ at }) => at <= this.now);
    this.timers = this.timers.filter(({ at }) => at > this.now);
    for (const { task } of due) task();
  }

  /** Each second, the grids say that they are in view. */
  async wait(seconds, ...grids) {
    for (; seconds > 0; seconds--) {
      this.advance(1000);
      for (const grid of grids) grid.look();
      await this.settle();
    }
  }
}

class Window {
  isAlive = true;
  trouble = undefined;
  unusable = [];

  constructor(readonly world) {
    const { files } = world;
    const later = (name, work) => (path, text) =>
      new Promise((resolve, reject) => {
        if (!this.isAlive) return;
        world.operations.push(() => {
          const failure = world.fails(name, path);
          // A write can land although its caller is told that it failed, or has crashed.
          const result = !failure || failure === 'late' ? work(path, text) : undefined;
          if (!this.isAlive) return;
          if (failure) reject(new Error(`EBUSY: ${path}`));
          else resolve(result);
        });
      });
    const inside = (folder) => [...files.keys()].filter((path) => path.startsWith(folder));
    const disk = {
      list: later('list', (folder) => {
        const prefix = folder && `${folder}/`;
        return [...new Set(inside(prefix).map((path) => path.slice(prefix.length).split('/')[0]))];
      }),
      read: later('read', (path) => {
        world.bytesRead += files.get(path)?.length ?? 0;
        return files.get(path);
      }),
      write: later('write', (path, text) => {
        world.bytesWritten += text.length;
        files.set(path, text);
      }),
      remove: later('remove', (path) =>
        [path, ...inside(`${path}/`)].map((one) => files.delete(one)),
      ),
    };
    const platform = {
      disk,
      now: () => world.now,
      after: (ms, task) => world.timers.push({ at: world.now + ms, task }),
      newId: () => `w${++World.ids}`,
      fingerprint: async (text) => fingerprintOf(text),
      isSameFile: (one, other) => fileKey(one, 'win32') === fileKey(other, 'win32'),
      onTrouble: (message) => (this.trouble = message),
      onUnusable: (path, problem) => this.unusable.push(`${path}: ${problem}`),
    };
    this.library = new Library(platform, async () => 'easy');
  }

  crash() {
    this.isAlive = false;
  }

  async play(text, source = 'file:///a.mathdoku') {
    const grid = new Grid(this, source);
    await grid.retype(text);
    grid.look();
    await this.world.settle();
    return grid;
  }

  async unfinished() {
    const games = await this.world.settle(this.library.list());
    return games.filter((game) => game.isBegun && !game.isFinished);
  }

  statistics() {
    return this.world.settle(this.library.readStatistics());
  }
}

export class Grid {
  notices = [];

  constructor(
    readonly window,
    readonly source,
  ) {
    const view = { refresh() {}, notify: (notice) => this.notices.push(notice) };
    this.controller = new GameController(window.library, view);
  }

  get shown() {
    return this.controller.snapshot();
  }

  get rows() {
    const { digits } = this.shown.board;
    const row = new RegExp(`.{${Math.sqrt(digits.length)}}(?!$)`, 'g');
    return digits.join('').replaceAll('0', '.').replace(row, '$&/');
  }

  look(isInView = true) {
    this.controller.setPresence({ isInView, isWalking: false });
  }

  /** With no text, the text has errors. */
  retype(text) {
    const shown = text && { puzzle: puzzleOf(text), source: this.source };
    return this.window.world.settle(this.controller.follow(shown));
  }

  async type(rows) {
    digitsOf(rows).forEach((digit, cell) => {
      if (digit) this.controller.move({ kind: 'enter', digits: [[cell, digit]], tidy: true });
    });
    await this.window.world.settle();
  }

  close() {
    return this.window.world.settle(this.controller.close());
  }
}

export function fingerprintOf(text) {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}
