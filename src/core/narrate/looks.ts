import type { Reason } from '../deduce/reasons/reason';
import { spelled, type Narrator } from './narrator';

/** Where to look for a step. It names the idea, and gives away no conclusion. */
export function wordLook(say: Narrator, reason: Reason): string {
  const { board } = say;
  switch (reason.kind) {
    case 'given':
      say.label(reason.cage);
      return 'Look for a cage of one cell';
    case 'last-digit': {
      const full = [board.layout.rowAt, board.layout.columnAt]
        .map((lineAt) => lineAt[reason.cell])
        .find(({ cells }) => board.countEmpty(cells) === 1);
      return full
        ? `Look at ${say.line(full)}`
        : `Look at what ${say.cell(reason.cell)} can still be`;
    }
    case 'last-place':
    case 'no-place':
      return `Look for a digit that has only one place in ${say.line(reason.need.line)}`;
    case 'survey':
    case 'tries':
    case 'zero':
      return `Look at ${say.cage(reason.cage)}`;
    case 'limits':
      return `Look at what ${say.cage(reason.cage)} can reach`;
    case 'naked-set': {
      const count = spelled(reason.cells.length);
      return `Look for ${count} cells of ${say.line(reason.line)} that share ${count} digits`;
    }
    case 'hidden-set': {
      const count = spelled(reason.cells.length);
      return `Look for ${count} digits that fit in only ${count} cells of ${say.line(reason.line)}`;
    }
    case 'fish':
      return `Look at where the ${say.value(reason.digit)}s can go in ${say.lines(reason.lines)}`;
    case 'claim': {
      const line = say.line(reason.line);
      return `Look at what ${say.cageIn(reason.cage, [reason.line])} takes from ${line}`;
    }
    case 'needs':
      return `Look for a digit of ${say.lines(reason.sifting.lines)} that fits in only one cage`;
    case 'neighbour': {
      const { cage, lines } = reason.sifting;
      const line = say.lines(lines);
      return `Look at how ${say.cageIn(cage, lines)} affects the rest of ${line}`;
    }
    case 'clash':
      return `Look at two cages that compete for the digits of ${say.lines(reason.sifting.lines)}`;
    case 'count':
      return `Count the ${say.value(reason.digit)}s in ${say.lines(reason.lines)}`;
    case 'tally': {
      const whole = reason.operation.operator === 'add' ? 'total' : 'product';
      const what = reason.estimates.at(0)?.by === 'parity' ? 'odd and even parts' : whole;
      return `Look at the ${what} of ${say.lines(reason.lines)}`;
    }
    case 'dilemma': {
      const { cell, digit } = reason.branches[0].start;
      return reason.line
        ? `Follow each of the two places for the ${say.value(digit)} of ${say.line(reason.line)}`
        : `Follow each of the two digits that ${say.cell(cell)} can be`;
    }
    case 'trial':
      return `Try a digit in ${say.cell(reason.supposed.cell)} and see where it leads`;
  }
}
