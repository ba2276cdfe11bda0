// What is taught, in order, and the words that go with each topic.
import type { Level } from '../puzzle/level';
import { TECHNIQUES, type TechniqueId } from '../deduce/techniqueIds';

type TopicId = 'rules' | 'pencil-marks' | TechniqueId;

/** What a drill asks for. */
export interface Task {
  readonly technique: TechniqueId;
  readonly move: 'place' | 'strike';
  readonly text: string;
}

export interface Topic {
  readonly id: TopicId;
  readonly name: string;
  readonly level: Level;
  /** The idea, a sentence at a time. The first also describes the topic in the course. */
  readonly idea: readonly string[];
  /** Absent for the rules, which are only read. */
  readonly task?: Task;
  /** Real puzzles seldom or never need it, so the course leaves it till last. */
  readonly isRare?: boolean;
}

function taught(id: TechniqueId, move: Task['move'], text: string, idea: string[]): Topic {
  return { id, ...TECHNIQUES[id], idea, task: { technique: id, move, text } };
}

function rare(topic: Topic): Topic {
  return { ...topic, isRare: true };
}

function nakedSet(id: TechniqueId, count: string): Topic {
  const task = `Find ${count} cells of a line with only ${count} digits between them. Strike one of those digits from another cell of that line.`;
  return taught(id, 'strike', task, [
    `When ${count} cells of a line have only ${count} digits between them, they use those digits up.`,
    'So no other cell of that row or column can have them.',
  ]);
}

function hiddenSet(id: TechniqueId, count: string): Topic {
  const task = `Find ${count} digits that fit only in ${count} cells of a line. Strike another digit from one of those cells.`;
  return taught(id, 'strike', task, [
    `When ${count} digits fit only in ${count} cells of a line, they fill those cells.`,
    'So those cells have no room for any other digit.',
  ]);
}

function fish(id: TechniqueId, count: string): Topic {
  const task = `Find ${count} rows that allow a digit in only ${count} columns, or the other way round. Strike that digit where it can no longer go.`;
  return taught(id, 'strike', task, [
    `When ${count} rows allow a digit in only ${count} columns, they supply it to those columns.`,
    'So no other row has that digit in those columns. It works with rows and columns swapped, too.',
  ]);
}

export const COURSE: readonly Topic[] = [
  { id: 'rules', name: 'The rules', level: 'easy', idea: ['There are only two rules.'] },
  taught('given', 'place', 'Find a cage of one cell, and write its digit.', [
    'A cage of one cell tells you its digit.',
  ]),
  taught('one-digit-left', 'place', 'Find a cell where only one digit is left, and write it.', [
    'A cell cannot repeat a digit from its row or its column.',
    'If only one digit is left, write it.',
  ]),
  taught('cage-digits', 'place', 'Find a cage whose clue gives you a digit, and write it.', [
    'A clue tells you which digits its cage needs.',
    'Start with a cage that is nearly full.',
  ]),
  taught('cage-arrangement', 'place', 'Find a cage whose digits fit only one way. Write one.', [
    'Sometimes a cage’s digits fit only one way round.',
    'Check each digit against its row and its column.',
  ]),
  taught('one-place-left', 'place', 'Find a digit with one place left in a line, and write it.', [
    'Every row and every column needs each digit.',
    'If a digit fits in only one cell of a line, it goes there.',
  ]),
  {
    id: 'pencil-marks',
    name: 'Pencil marks',
    level: 'medium',
    idea: [
      'Pencil marks show what a cell can still be: its candidates.',
      'Most techniques strike out candidates, until a cell has one left.',
    ],
    task: {
      technique: 'cage-digits',
      move: 'strike',
      text: 'Find a candidate that cannot help to make its cage’s clue, and strike it.',
    },
  },
  taught(
    'cage-claims-digit',
    'strike',
    'Find a cage that must hold some digit in a line. Strike that digit from the rest of the line.',
    [
      'However it is filled, a cage may have to hold a certain digit in a line.',
      'You need not know which cell has it: the rest of the line cannot.',
    ],
  ),
  nakedSet('naked-pair', 'two'),
  taught(
    'line-needs-cage',
    'strike',
    'Find a line whose digit fits only in one cage. Strike a candidate that the cage can then not use.',
    [
      'If a line’s digit fits only inside one cage, that cage must use it.',
      'So every way to fill the cage without that digit is out.',
    ],
  ),
  taught(
    'option-empties-neighbour',
    'strike',
    'Find a way to fill a cage that leaves a cell in line with it nothing. Strike a candidate that needs it.',
    [
      'One way to fill a cage may take every candidate of a cell in line with it.',
      'That cell needs a digit, so that way is out.',
    ],
  ),
  hiddenSet('hidden-pair', 'two'),
  nakedSet('naked-triple', 'three'),
  taught(
    'cage-limits',
    'strike',
    'Find a large cage that a candidate would keep from its target, and strike that candidate.',
    [
      'A large cage has too many options to list, but it has limits.',
      'A digit that puts its target out of reach can go.',
    ],
  ),
  rare(hiddenSet('hidden-triple', 'three')),
  rare(nakedSet('naked-quad', 'four')),
  rare(hiddenSet('hidden-quad', 'four')),
  taught(
    'line-total',
    'place',
    'Add up a line, or lines side by side. Write the digit that is missing.',
    [
      'Every line holds the same digits, so every line has the same total.',
      'Take away the parts that you know, and the rest is what the other cells make.',
    ],
  ),
  taught(
    'parity',
    'strike',
    'Find a line whose total makes some part of it odd, or even. Strike a candidate that does not fit.',
    [
      'You can often tell whether a cage’s sum is odd or even, without knowing its digits.',
      'The line’s total then tells you the same about the part that is left.',
    ],
  ),
  taught(
    'line-bounds',
    'strike',
    'Find a line whose total makes a candidate too large or too small, and strike it.',
    [
      'Work out the least, or the most, that all but one part of a line can add up to.',
      'The line’s total then limits the part that is left.',
    ],
  ),
  taught(
    'line-product',
    'strike',
    'Multiply along a line. Strike a candidate that would spoil its product.',
    [
      'Every line holds the same digits, so every line has the same product.',
      'Divide by the parts that you know, and the rest is what the other cells make.',
    ],
  ),
  taught(
    'counting-lines',
    'strike',
    'Count a digit over lines that lie side by side. Strike a candidate that would spoil the count.',
    [
      'Two lines hold each digit twice, and three lines hold it three times.',
      'Count how many the cages must take, and see what is left for the other cells.',
    ],
  ),
  taught(
    'cages-clash',
    'strike',
    'Find a way to fill a cage that spoils another cage in its line. Strike a candidate that needs it.',
    [
      'Two cages in one line cannot use the same digit there.',
      'A way to fill one that leaves the other no way at all is out.',
    ],
  ),
  fish('x-wing', 'two'),
  taught(
    'y-wing',
    'strike',
    'Find a cell of two candidates that forces one digit into either of two other cells. Strike that digit from the cell in line with both.',
    [
      'Either candidate of one cell may force the same digit: one along its row, one along its column.',
      'One of those two cells has that digit, so the cell in line with both does not.',
    ],
  ),
  taught(
    'wide-parity',
    'strike',
    'Find lines side by side whose total makes some part odd, or even. Strike a candidate that does not fit.',
    [
      'Odd and even also works on two or three lines side by side.',
      'Choose lines that hold whole cages, so that few cells stick out.',
    ],
  ),
  taught(
    'wide-bounds',
    'strike',
    'Find lines side by side whose total makes a candidate too large or too small, and strike it.',
    [
      'Bounds also work on two or three lines side by side.',
      'Choose lines that hold whole cages, so that few cells stick out.',
    ],
  ),
  rare(fish('swordfish', 'three')),
  rare(fish('jellyfish', 'four')),
  taught(
    'short-chain',
    'strike',
    'Follow both sides of an either-or, for up to four links. Strike a candidate that both rule out.',
    [
      'A cell with two candidates is an either-or. So is a digit with two places in a line.',
      'Follow both sides of one, link by link. A candidate that both sides rule out can go.',
    ],
  ),
  taught(
    'trial',
    'strike',
    'Suppose a candidate, and follow easy steps to a dead end. Then strike that candidate.',
    [
      'When nothing else works, suppose a digit and see where it leads.',
      'If easy steps reach a dead end, that digit is wrong.',
    ],
  ),
];

export function topicOf(id: string | undefined): Topic | undefined {
  return COURSE.find((topic) => topic.id === id);
}

/** The easy techniques are drilled with digits alone, as a beginner plays. */
export function showsCandidates({ technique, move }: Task): boolean {
  return move === 'strike' || TECHNIQUES[technique].level !== 'easy';
}
