// How long the player waits for a topic's lesson, and for its first drill.
import { COURSE } from '../src/core/learn/course';
import { makeLesson } from '../src/core/learn/lesson';
import { makeDrill } from '../src/core/learn/makeDrill';
import { upTo } from '../src/core/puzzle/grid';
import { median, processorTimeOf } from './measure';
import { printTable, type Row } from './table';

const COUNT = 10;

export function run(): void {
  printTable(
    `The lesson and ${COUNT} drills of each topic, in processor time, with no warm-up`,
    ['Topic', 'Lesson ms', 'Median drill', 'Slowest'],
    COURSE.filter(({ task }) => task).map(({ id }) => timeTopic(id)),
  );
}

function timeTopic(id: string): Row {
  const lesson = processorTimeOf(() => makeLesson(id));
  const drills = upTo(COUNT).map((index) => processorTimeOf(() => makeDrill(id, `bench ${index}`)));
  return [id, lesson, median(drills), Math.max(...drills)];
}
