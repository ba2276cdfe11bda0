import * as vscode from 'vscode';
import { dailyRequest } from '../../core/game/daily';
import { isFinished } from '../../core/game/game';
import { requestName } from '../../core/generate/name';
import { recipeLike, recipeOf, type Recipe } from '../../core/generate/recipe';
import type { Request } from '../../core/generate/request';
import type { Puzzle } from '../../core/puzzle/puzzle';
import type { GridView } from '../grid/gridView';
import { UNSAVED, unsavedUri } from '../grid/unsaved';
import { withProgress } from '../progress';
import type { Services } from '../services';
import { withToday } from '../today';
import { askRequest, lastRecipe, remember } from './choices';
import { once } from './once';
import type { Command } from './target';

export const generate: Command = async (services) => {
  const asked = await askRequest('Generate a Puzzle', lastRecipe(services.context));
  if (!asked) return;
  await remember(services.context, asked.recipe);
  await start(services, { ...asked.recipe, seed: asked.seed || freshSeed() });
};

/** Like the puzzle at `uri`, in its place if that one is finished and has no file. */
export const another: Command = (services, uri) =>
  once(`another ${uri?.toString()}`, async () => {
    const old = uri && (await services.grids.reveal(uri));
    const [game, puzzle] = [old?.controller.game, old?.controller.text?.puzzle];
    const grade = puzzle && (await services.engine.run((jobs) => jobs.grade(puzzle)));
    await startLike(
      services,
      puzzle && grade ? recipeOf(puzzle, grade.level) : lastRecipe(services.context),
    );
    if (game && isFinished(game) && uri?.scheme === UNSAVED) old?.panel.dispose();
  });

export const daily: Command = (services) => startToday(services, vscode.ViewColumn.Active);

export function startToday(services: Services, viewColumn: vscode.ViewColumn): Promise<unknown> {
  return once('today', () =>
    withToday(services.context, viewColumn, (day, column) => startDaily(services, day, column)),
  );
}

export function startDaily(
  services: Services,
  day: string,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  return once(day, async () => {
    const { controller } = await start(services, dailyRequest(day), viewColumn, `Puzzle of ${day}`);
    if (controller.game?.daily?.day !== day) controller.record({ kind: 'daily', day });
  });
}

export async function startLike(
  services: Services,
  wanted: Recipe,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  // A file may be harder than anything we make at its size. The new grid names its own level.
  const recipe = recipeLike(wanted, lastRecipe(services.context));
  await once(`like ${JSON.stringify(recipe)}`, () =>
    start(services, { ...recipe, seed: freshSeed() }, viewColumn),
  );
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

export async function start(
  services: Services,
  request: Request,
  viewColumn?: vscode.ViewColumn,
  name = requestName(request),
): Promise<GridView> {
  const puzzle = await withProgress('Generating a puzzle', (signal) =>
    make(services, request, signal),
  );
  return services.grids.open(unsavedUri(name, puzzle), { viewColumn });
}
