import { emptyBoard } from '../../core/game/board';
import { isFinished } from '../../core/game/game';
import { rewind as rewindTo } from '../../core/game/history';
import type { Jobs } from '../../protocol/jobs';
import { Cancelled, type Job } from '../engine/engine';
import { withProgress } from '../progress';
import type { Services } from '../services';
import { onGame, type Table } from './target';

const FAILURES = {
  none: 'This puzzle has no solution.',
  unknown: 'The solver gave up on this puzzle without finding an answer.',
  solved: 'Solved already: every digit is right.',
};

export const solve = onGame(async (table, services) => {
  const { view, session, puzzle } = table;
  const { progress } = session;
  const { solutions, solution } = await ask(table, services, 'Solving', async (jobs) => {
    const answer = await jobs.solve(puzzle);
    if (answer.solutions !== 'multiple') return answer;
    return { ...answer, ...(await jobs.nearestSolution(puzzle, progress)) };
  });
  if (!solution) return view.say(FAILURES[solutions === 'none' ? 'none' : 'unknown']);
  countAsHelp(table);
  session.move({ ...emptyBoard(puzzle.size), digits: solution }, true);
  if (solutions === 'multiple')
    view.say('This puzzle has more than one solution. Here is one of them.');
  if (solutions === 'unknown')
    view.say('Here is a solution. The solver could not tell whether it is the only one.');
});

export const hint = onGame(async (table, services) => {
  const { view, session, puzzle } = table;
  const found = await ask(table, services, 'Finding a hint', (jobs) =>
    jobs.findHint(puzzle, session.progress, view.selected),
  );
  if ('failure' in found) return view.say(FAILURES[found.failure]);
  countAsHelp(table);
  view.notify({ type: 'hint', hint: found });
});

export const explain = onGame(async (table, services) => {
  const { digits, marks } = table.session.board;
  const explanation = await ask(table, services, 'Looking for the next step', (jobs) =>
    jobs.explainNext(table.puzzle, digits, marks),
  );
  if (explanation.kind === 'solved') return table.view.say(FAILURES.solved);
  if (explanation.kind === 'no-solution') return table.view.say(FAILURES.none);
  if (explanation.kind !== 'beyond') countAsHelp(table);
  table.view.notify({ type: 'explanation', explanation, digits });
});

export const walkThrough = onGame(async (table, services) => {
  const walkthrough = await ask(table, services, 'Working out the solution', (jobs) =>
    jobs.explainAll(table.puzzle),
  );
  if (walkthrough.end === 'no-solution') return table.view.say(FAILURES.none);
  countAsHelp(table);
  table.view.notify({ type: 'walkthrough', walkthrough });
});

export const rewind = onGame(async (table, services) => {
  const { view, session, puzzle } = table;
  const nearest = await ask(table, services, 'Checking your digits', (jobs) =>
    jobs.nearestSolution(puzzle, session.progress),
  );
  if ('failure' in nearest) return view.say(FAILURES[nearest.failure]);
  countAsHelp(table);
  const { history } = session.game;
  const rewound = rewindTo(history, nearest.solution);
  if (rewound === history) view.say('Every digit so far is right.');
  session.travel(rewound, 'Rewound to just before the first wrong digit');
});

/** An answer about a puzzle that has since been edited is dropped. */
async function ask<T>(
  { view, session }: Table,
  { engine }: Services,
  title: string,
  job: Job<Jobs, T>,
): Promise<T> {
  const answer = await withProgress(title, (signal) => engine.run(job, signal));
  if (view.session !== session) throw new Cancelled();
  return answer;
}

function countAsHelp({ session }: Table): void {
  if (!isFinished(session.game)) session.update({ helped: true, paused: false });
}
