import * as vscode from 'vscode';
import type { Course } from '../../core/print/course';
import { makeCourse } from '../../core/print/makeCourse';
import { ENGLISH } from '../../core/print/words/english';
import type { Exercise, FontFiles, Sheet } from '../../core/print/worksheet';
import { withProgress } from '../progress';
import type { Services } from '../services';
import type { FilePuzzle, Order } from './order';

const PREPARING = 'Preparing puzzles';
const MOST_NAMED = 10;

/** The sheets of each pupil. Absent if the user, told of a fault, prints nothing. */
export async function prepare(
  services: Services,
  order: Order,
  fonts: FontFiles,
): Promise<Sheet[][] | undefined> {
  if (order.course) return generated(services, order.course, order.isBook);
  const { exercises, faults } = await solved(services, order.files);
  if (!order.isBook) {
    const question = 'Not every puzzle has exactly one solution.';
    return (await agrees(question, faults, 'Print Anyway')) ? [[exercises]] : undefined;
  }
  const sound = exercises.filter(({ flaw }) => !flaw);
  if (sound.length === 0)
    throw new Error(`None of these puzzles can go in a book. ${faults.slice(0, 3).join('; ')}`);
  const question = 'Each puzzle of a book needs exactly one solution.';
  if (!(await agrees(question, faults, 'Leave These Out'))) return undefined;
  const titles = sound.map(({ title }) => title ?? '');
  const unprintable = await services.printer.run((jobs) => jobs.unprintableOf(titles, fonts));
  if (!(await agrees('The font cannot show these titles.', unprintable, 'Print Without Them')))
    return undefined;
  return [
    [sound.map((each) => (unprintable.includes(each.title ?? '') ? { ...each, title: '' } : each))],
  ];
}

export function generated(
  { engine }: Services,
  course: Course,
  isBook: boolean,
): Promise<Sheet[][]> {
  const total = course.pupils * course.sheets * course.perSheet;
  return withProgress(PREPARING, (signal, report) =>
    makeCourse(course, isBook, (request, earlier) => {
      report(`${earlier.length + 1} of ${total}`, earlier.length / total);
      return engine.run((jobs) => jobs.nextExercise(request, earlier), signal);
    }),
  );
}

function solved(
  { engine }: Services,
  files: readonly FilePuzzle[],
): Promise<{ exercises: Exercise[]; faults: string[] }> {
  return withProgress(PREPARING, async (signal, report) => {
    const exercises: Exercise[] = [];
    const faults: string[] = [];
    for (const [index, file] of files.entries()) {
      report(`${index + 1} of ${files.length}`, index / files.length);
      if (!file.puzzle) {
        faults.push(file.problem);
        continue;
      }
      const exercise = await engine.run((jobs) => jobs.exerciseOf(file.puzzle), signal);
      exercises.push({ ...exercise, title: file.title });
      if (exercise.flaw) faults.push(`${file.name}: ${ENGLISH.flaws[exercise.flaw]}`);
    }
    return { exercises, faults };
  });
}

/** True at once if there is nothing to name. */
export async function agrees(
  question: string,
  named: readonly string[],
  yes: string,
): Promise<boolean> {
  if (named.length === 0) return true;
  const more = named.length > MOST_NAMED ? [`and ${named.length - MOST_NAMED} more`] : [];
  const detail = [...named.slice(0, MOST_NAMED), ...more].join('\n');
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, yes)) === yes;
}
