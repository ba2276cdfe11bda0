import { dailyRequest } from '../../core/game/daily';
import { isFinished } from '../../core/game/game';
import { levelsFor, type Request } from '../../core/generate/request';
import type { Puzzle } from '../../core/puzzle/puzzle';
import { sizeName } from '../../core/puzzle/words';
import type { GridView } from '../grid/gridView';
import { UNSAVED, unsavedUri } from '../grid/unsaved';
import { withProgress } from '../progress';
import type { Services } from '../services';
import { today } from '../today';
import { askRequest, lastRecipe, remember, type Recipe } from './choices';
import type { Command } from './target';

export const generate: Command = async (services) => {
  const asked = await askRequest('Generate a Puzzle', lastRecipe(services.context));
  if (!asked) return;
  await remember(services.context, asked.recipe);
  await start(services, { ...asked.recipe, seed: asked.seed || freshSeed() });
};

/** Like the puzzle at `uri`, in its place if that one is finished and has no file. */
export const another: Command = async (services, uri) => {
  const old = uri && (await services.grids.reveal(uri));
  const [game, puzzle] = [old?.controller.game, old?.controller.text?.puzzle];
  const grade = puzzle && (await services.engine.run((jobs) => jobs.grade(puzzle)));
  await startLike(
    services,
    puzzle && grade ? { size: puzzle.size, level: grade.level } : lastRecipe(services.context),
  );
  if (game && isFinished(game) && uri?.scheme === UNSAVED) old?.panel.dispose();
};

export const daily: Command = async (services) => {
  const day = today();
  const view = await start(services, dailyRequest(day, new Date().getDay()), `Puzzle of ${day}`);
  if (view.controller.game?.daily?.day !== day) view.controller.record({ kind: 'daily', day });
};

export async function startLike(services: Services, { size, level }: Recipe): Promise<void> {
  const last = lastRecipe(services.context);
  const levels = levelsFor(size);
  // A file may be harder than anything we make at its size. The new grid names its own level.
  const nearest = { size, level: levels.includes(level) ? level : levels[levels.length - 1] };
  const recipe = last.size === size && last.level === level ? last : nearest;
  await start(services, { ...recipe, seed: freshSeed() });
}

/** Short, so that it can be read off the tab and typed again. */
export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

export async function make(
  { engine }: Services,
  request: Request,
  signal: AbortSignal,
): Promise<Puzzle> {
  const made = await engine.run((jobs) => jobs.generate(request), signal);
  if ('problem' in made) throw new Error(made.problem);
  return made.puzzle;
}

async function start(services: Services, request: Request, name?: string): Promise<GridView> {
  const puzzle = await withProgress('Generating a puzzle', (signal) =>
    make(services, request, signal),
  );
  const { size, level, seed } = request;
  return services.grids.open(unsavedUri(name ?? `${sizeName(size)} ${level} ${seed}`, puzzle));
}
