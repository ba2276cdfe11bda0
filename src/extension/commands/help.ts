import { Help } from '../../core/game/help';
import type { Cell } from '../../core/puzzle/puzzle';
import { withProgress } from '../progress';
import { onGame, type Command } from './target';

export const solve = helping((help) => help.solve());
export const hint = helping((help, selected) => help.hint(selected));
export const explain = helping((help) => help.explain());
export const walkThrough = helping((help) => help.walkThrough());
export const review = helping((help) => help.review());
export const rewind = helping((help) => help.rewind());

function helping(give: (help: Help, selected?: Cell) => Promise<void>): Command {
  return onGame(({ view, controller }, { engine }) => {
    const help = new Help(controller, (title, job) =>
      withProgress(title, (signal) => engine.run(job, signal)),
    );
    return give(help, view.selected);
  });
}
