import * as vscode from 'vscode';
import { describeChoices, plainSeed } from '../../core/generate/name';
import { resized } from '../../core/generate/recipe';
import { levelsFor } from '../../core/generate/request';
import { isRising, type Course, type Stage } from '../../core/print/course';
import { MAX_PUZZLES, suitedPerSheet, type Paper } from '../../core/print/worksheet';
import { upTo } from '../../core/puzzle/grid';
import { LEVELS, type Level } from '../../core/puzzle/level';
import { MAX_SIZE } from '../../core/puzzle/rules';
import { sizeName } from '../../core/puzzle/words';
import { askRequest } from '../commands/choices';
import { asText, pick, type Option } from '../pick';
import { questionTitle } from './order';

type CourseChange = () => Promise<Partial<Course> | undefined>;
type CourseCount = 'sheets' | 'perSheet' | 'pupils';

/** The rows of the list of options that say which puzzles to make. */
export function courseRows(course: Course, isBook: boolean, paper: Paper): Option<CourseChange>[] {
  const { from, to } = course;
  const title = questionTitle({ isBook });
  const countRow = (label: string, key: CourseCount, prompt: string): Option<CourseChange> => ({
    label,
    description: String(course[key]),
    async value() {
      const others = (course.sheets * course.perSheet * course.pupils) / course[key];
      const least = key === 'sheets' && isRising(from, to) ? 2 : 1;
      const most = Math.floor(MAX_PUZZLES / others);
      return { [key]: (await askCount(title, prompt, course[key], most, least)) ?? course[key] };
    },
  });
  const choices = [nameOfStage(from), describeChoices(from), `seed ${plainSeed(from.seed)}`];
  return [
    {
      label: 'Start at',
      description: asText(choices.filter(Boolean).join(' · ')),
      section: 'puzzles',
      value: () => askStart(title, course),
    },
    { label: 'End at', description: nameOfStage(to), value: () => askEnd(title, course, paper) },
    ...(isBook
      ? [countRow('Puzzles', 'sheets', 'How many puzzles?')]
      : [
          countRow('Sheets', 'sheets', 'How many sheets?'),
          countRow('Puzzles on a sheet', 'perSheet', 'How many puzzles on each sheet?'),
          countRow('Pupils', 'pupils', 'How many pupils? Each gets different puzzles.'),
        ]),
  ];
}

export async function askCount(
  title: string,
  prompt: string,
  usual: number,
  most: number,
  least = 1,
): Promise<number | undefined> {
  const isCount = (text: string): boolean =>
    /^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most;
  const typed = await vscode.window.showInputBox({
    title,
    prompt,
    value: String(Math.min(usual, most)),
    ignoreFocusOut: true,
    validateInput: (text) =>
      isCount(text) ? undefined : `Type a number from ${least} to ${most}.`,
  });
  return typed === undefined ? undefined : Number(typed);
}

async function askStart(title: string, course: Course): ReturnType<CourseChange> {
  const { seed, ...recipe } = course.from;
  const asked = await askRequest(title, recipe);
  if (!asked) return undefined;
  const from = { ...asked.recipe, seed: asked.seed || seed };
  // The end stays if it is still within reach, and otherwise comes as near as it can.
  const distance = ({ size, level }: Stage): number =>
    Math.abs(size - course.to.size) +
    Math.abs(LEVELS.indexOf(level) - LEVELS.indexOf(course.to.level));
  const [to] = endsOf({ ...course, from }).sort((a, b) => distance(a) - distance(b));
  return { from, to };
}

async function askEnd(title: string, course: Course, paper: Paper): ReturnType<CourseChange> {
  const options = endsOf(course).map((value) => ({ label: nameOfStage(value), value }));
  const current = options.find(({ value }) => !isRising(value, course.to))?.value;
  const to = await pick(options, { title, placeholder: 'The last size and level', current });
  return to && { to, perSheet: Math.min(course.perSheet, suitedPerSheet(to.size, paper)) };
}

function endsOf({ from, sheets }: Course): Stage[] {
  const levelsAt = (size: number): Level[] =>
    levelsFor(size, size === from.size ? from : resized(from, size));
  return upTo(MAX_SIZE + 1)
    .slice(from.size)
    .flatMap((size) => levelsAt(size).map((level) => ({ size, level })))
    .filter(({ level }) => LEVELS.indexOf(level) >= LEVELS.indexOf(from.level))
    .filter((to) => sheets > 1 || !isRising(from, to));
}

function nameOfStage({ size, level }: Stage): string {
  return `${sizeName(size)} ${level}`;
}
