import type { explainAll, explainNext } from '../deduce/explain';
import type { findHint } from '../deduce/hints/hint';
import type { nearestSolution, PlayerProgress } from '../deduce/hints/nearestSolution';
import { printPuzzle } from '../language/print';
import type { Cell, Puzzle } from '../puzzle/puzzle';
import type { solve } from '../solver/solve';
import { visibleMarks } from './board';
import type { GameController } from './controller';
import { movesSinceWrongDigit, orderOfEntry, type Game } from './game';
import type { reviewGame } from './review';
import type { Notice } from './view';

interface Searches {
  solve: typeof solve;
  nearestSolution: typeof nearestSolution;
  findHint: typeof findHint;
  explainNext: typeof explainNext;
  explainAll: typeof explainAll;
  reviewGame: typeof reviewGame;
}

/** The searches, wherever they run. */
export type HelpJobs = {
  [Name in keyof Searches]: (
    ...parameters: Parameters<Searches[Name]>
  ) => Promise<ReturnType<Searches[Name]>>;
};

/** Runs a search, under a title to show if it takes long. */
export type RunSearch = <T>(title: string, job: (jobs: HelpJobs) => Promise<T>) => Promise<T>;

const FAILURES = {
  none: 'This puzzle has no solution.',
  unknown: 'The solver gave up on this puzzle without finding an answer.',
  solved: 'Solved already: every digit is right.',
};

/** The kinds of help. Each counts only if the player was there to see it. */
export class Help {
  constructor(
    private readonly controller: GameController,
    private readonly search: RunSearch,
  ) {}

  async solve(): Promise<void> {
    const found = await this.ask('Solving', async (jobs, puzzle, game) => {
      const answer = await jobs.solve(puzzle);
      if (answer.solutions !== 'multiple') return answer;
      return { ...answer, ...(await jobs.nearestSolution(puzzle, progressOf(game))) };
    });
    if (!found) return;
    const { controller } = this;
    const { solutions, solution } = found;
    if (!solution) return controller.say(FAILURES[solutions === 'none' ? 'none' : 'unknown']);
    controller.move({ kind: 'solve', entries: solution.map((digit, cell) => [cell, digit, 0, 0]) });
    if (solutions === 'multiple')
      controller.say('This puzzle has more than one solution. Here is one of them.');
    if (solutions === 'unknown')
      controller.say('Here is a solution. The solver could not tell whether it is the only one.');
  }

  async hint(selected?: Cell): Promise<void> {
    const hint = await this.ask('Finding a hint', (jobs, puzzle, game) =>
      jobs.findHint(puzzle, progressOf(game), selected),
    );
    if (hint && 'failure' in hint) this.controller.say(FAILURES[hint.failure]);
    else if (hint) this.give({ type: 'hint', hint });
  }

  async explain(): Promise<void> {
    const found = await this.ask('Looking for the next step', async (jobs, puzzle, { board }) => ({
      digits: board.digits,
      explanation: await jobs.explainNext(puzzle, board.digits, visibleMarks(board)),
    }));
    // The grid shows an explanation only on the digits that it is about.
    if (!found || found.digits.join() !== this.controller.game?.board.digits.join()) return;
    const { kind } = found.explanation;
    if (kind === 'solved') this.controller.say(FAILURES.solved);
    else if (kind === 'no-solution') this.controller.say(FAILURES.none);
    else if (kind === 'beyond') this.controller.view.notify({ type: 'explanation', ...found });
    else this.give({ type: 'explanation', ...found });
  }

  async walkThrough(): Promise<void> {
    const walkthrough = await this.ask('Working out the solution', (jobs, puzzle) =>
      jobs.explainAll(puzzle),
    );
    if (walkthrough?.end === 'no-solution') this.controller.say(FAILURES.none);
    else if (walkthrough) this.give({ type: 'walkthrough', walkthrough });
  }

  /** Before the win it tells which digits are wrong, so it is help like the rest. */
  async review(): Promise<void> {
    const timeline = this.controller.timeline();
    if (!timeline)
      return this.controller.say('There is nothing to review until you have entered a digit.');
    const found = await this.ask('Reviewing your game', async (jobs, puzzle) => ({
      review: await jobs.reviewGame(puzzle, timeline),
    }));
    if (found?.review) this.give({ type: 'review', review: found.review });
    else if (found) this.controller.say('There is no solution to compare your game with.');
  }

  async rewind(): Promise<void> {
    const nearest = await this.ask('Checking your digits', (jobs, puzzle, game) =>
      jobs.nearestSolution(puzzle, progressOf(game)),
    );
    const { controller } = this;
    if (!nearest || !controller.game) return;
    if ('failure' in nearest) return controller.say(FAILURES[nearest.failure]);
    const moves = movesSinceWrongDigit(controller.game, nearest.solution).map(({ id }) => id);
    if (moves.length === 0)
      return this.give({ type: 'message', text: 'Every digit so far is right.' });
    controller.record({ kind: 'help' });
    controller.travel('Rewound to just before the first wrong digit', { kind: 'undo', moves });
  }

  /** There is no answer if the puzzle has been edited since, or the grid has gone out of view. */
  private async ask<T>(
    title: string,
    job: (jobs: HelpJobs, puzzle: Puzzle, game: Game) => Promise<T>,
  ): Promise<T | undefined> {
    const { text, game } = this.controller;
    if (!text || !game) return undefined;
    const answer = await this.search(title, (jobs) => job(jobs, text.puzzle, game));
    const shown = this.controller.textInPlay?.puzzle;
    return shown && printPuzzle(shown) === printPuzzle(text.puzzle) ? answer : undefined;
  }

  private give(notice: Notice): void {
    const { controller } = this;
    if (controller.game?.isPaused) controller.togglePause();
    controller.view.notify({ ...notice, isHelp: true });
  }
}

function progressOf(game: Game): PlayerProgress {
  return { digits: game.board.digits, order: orderOfEntry(game) };
}
