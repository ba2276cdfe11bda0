import { clauses, nameLines, type Narrator } from '../../narrate/narrator';
import { allDigits, countDigits, lowestDigit, only, setOf } from '../../puzzle/digitSet';
import { placeOf } from '../../puzzle/grid';
import type { Cell } from '../../puzzle/puzzle';
import type { Digit } from '../../puzzle/rules';
import type { Deduction, Technique, Telling } from '../technique';

/** Every digit but one is ruled out of a cell. */
export const oneDigitLeft: Technique = {
  id: 'one-digit-left',
  name: 'One digit left',
  level: 'easy',
  effort: 1,
  search(board, since, report) {
    const { candidates, digits, layout } = board;
    for (let row = 0; row < layout.size; row++) {
      if (!board.hasChanged(layout.lines[row], since)) continue;
      for (const cell of layout.lines[row].cells) {
        const set = candidates[cell];
        if (digits[cell] !== 0 || set === 0 || set & (set - 1)) continue;
        const endsLine =
          board.countEmpty(layout.lines[row].cells) === 1 ||
          board.countEmpty(layout.columnAt[cell].cells) === 1;
        report(lastDigit(cell, lowestDigit(set), endsLine));
      }
    }
  },
};

function lastDigit(cell: Cell, digit: Digit, endsLine: boolean): Deduction {
  return {
    technique: oneDigitLeft,
    effort: endsLine ? 0.5 : 1,
    reads: [cell],
    places: { cell, digit },
    apply(board) {
      if (board.candidates[cell] === only(digit)) board.place(cell, digit);
    },
    tell: (say) => tellLastDigit(say, cell, digit),
  };
}

function tellLastDigit(say: Narrator, cell: Cell, digit: Digit): Telling {
  const { digits, layout } = say.board;
  const others = allDigits(layout.size) & ~only(digit);
  const [fuller, other] = [layout.rowAt[cell], layout.columnAt[cell]]
    .map((line) => ({ line, has: setOf(line.cells.map((at) => digits[at])) & others }))
    .sort((a, b) => countDigits(b.has) - countDigits(a.has));
  const brief = (narrator: Narrator): string =>
    `${narrator.cell(cell)} can only be ${say.value(digit)}`;
  if (fuller.has === others) {
    return {
      look: `Look at ${nameLines([fuller.line])}`,
      reasons: [`${say.line(fuller.line)} has every digit but ${say.value(digit)}`],
      brief,
    };
  }
  const adds = other.has & ~fuller.has;
  const rest = others & ~fuller.has & ~other.has;
  const facts = [
    fuller.has !== 0 && `${say.line(fuller.line)} already has ${say.some(fuller.has)}`,
    adds !== 0 && `${say.line(other.line)} has ${say.some(adds)}`,
  ];
  const place = say.cell(cell);
  let conclusion = `that leaves only ${say.value(digit)} for ${place}`;
  if (countDigits(rest) > 2 || rest === others) {
    const every = rest === others ? 'every digit' : 'every other digit';
    conclusion = `${every} but ${say.value(digit)} has been ruled out of ${place}, so it is ${say.value(digit)}`;
  } else if (rest !== 0) {
    const gone = `${say.allOf(rest)} ${countDigits(rest) > 1 ? 'have' : 'has'} been ruled out there`;
    conclusion = `that leaves ${say.anyOf(rest | only(digit))} for ${place}, and ${gone}. So it is ${say.value(digit)}`;
  }
  return {
    look: `Look at what ${placeOf(cell, layout.size)} can still be`,
    reasons: [clauses(facts.filter((fact) => fact !== false))],
    conclusion,
    brief,
  };
}
