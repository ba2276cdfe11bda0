import { resized } from '../generate/recipe';
import { whyNot, type Request } from '../generate/request';
import { upTo } from '../puzzle/grid';
import { LEVELS, type Level } from '../puzzle/level';

export interface Stage {
  readonly size: number;
  readonly level: Level;
}

/** New puzzles that rise from one size and level to another. A plain set ends where it starts. */
export interface Course {
  readonly from: Request;
  readonly to: Stage;
  readonly sheets: number;
  readonly perSheet: number;
  readonly pupils: number;
}

/** Why a course cannot be made, in words for the person who asked; nothing if it can. */
export function faultInCourse({ from, to, sheets }: Course): string | undefined {
  if (to.size < from.size || LEVELS.indexOf(to.level) < LEVELS.indexOf(from.level))
    return 'A course cannot end at a smaller size or an easier level than it starts at.';
  const problem = whyNot(from) ?? whyNot(requestAt(from, to));
  if (!problem && sheets === 1 && isRising(from, to))
    return 'A course needs at least two sheets to rise over, and a book two puzzles.';
  return problem;
}

export function isRising(from: Stage, to: Stage): boolean {
  return from.size !== to.size || from.level !== to.level;
}

/** Every stage on the way. Size and level take turns to rise, so that one thing is new at a time. */
export function stagesOf(from: Request, to: Stage): Request[] {
  const firstLevel = LEVELS.indexOf(from.level);
  const [sizes, levels] = [to.size - from.size, LEVELS.indexOf(to.level) - firstLevel];
  const rises = Math.max(0, sizes + levels);
  return upTo(rises + 1)
    .map((stage) => {
      const larger = stage && Math.round((stage * sizes) / rises);
      const level = LEVELS[firstLevel + stage - larger];
      return requestAt(from, { size: from.size + larger, level });
    })
    .filter((request) => whyNot(request) === undefined);
}

/** The stage of each sheet, spread evenly from the first to the last. */
export function sheetRequests({ from, to, sheets }: Course): Request[] {
  const stages = stagesOf(from, to);
  const stageOf = (sheet: number): number =>
    sheets >= stages.length
      ? Math.floor((sheet * stages.length) / sheets)
      : Math.round((sheet * (stages.length - 1)) / (sheets - 1));
  return upTo(sheets).map((sheet) => stages[stageOf(sheet)]);
}

function requestAt(from: Request, { size, level }: Stage): Request {
  return size === from.size
    ? { ...from, level }
    : { ...resized(from, size), level, seed: from.seed };
}
