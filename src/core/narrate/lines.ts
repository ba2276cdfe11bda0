// The techniques that need only the rule for rows and columns.
import type { Need } from '../deduce/reasons/need';
import { removedBy } from '../deduce/reasons/options';
import type { Fish, LastDigit, LockedSet } from '../deduce/reasons/reason';
import type { CellDigit } from '../deduce/step';
import { allDigits, countDigits, setOf } from '../puzzle/digitSet';
import { anyOption, copiesOf } from './cageOptions';
import { clauses, spelled, type Narrator } from './narrator';
import { tellSweep, type Conclusion } from './outcomes';
import type { Script } from './script';

/** With no digit to place, it is the dead end of a trial. */
export function tellLastDigit(script: Script, { cell, had }: LastDigit, place?: CellDigit): void {
  const { board } = script;
  const { rowAt, columnAt, size } = board.layout;
  const lost = had & ~board.candidates[cell];
  const [fuller, other] = [rowAt[cell], columnAt[cell]]
    .map((line) => ({ line, has: setOf(line.cells.map((at) => board.digits[at])) }))
    .sort((a, b) => countDigits(b.has & lost) - countDigits(a.has & lost));
  const full = [fuller.line, other.line].find(({ cells }) => board.countEmpty(cells) === 1);
  if (place && full) {
    script.add((say) => `${say.line(full)} has every digit but ${say.value(place.digit)}`);
    return script.add((say) => `so ${say.cell(cell)} is ${say.enter(place)}`);
  }
  if (place && lost === 0)
    return script.add(
      (say) => `the only candidate left for ${say.cell(cell)} is ${say.enter(place)}`,
    );

  const isPencilled = had !== allDigits(size) && had !== 0;
  if (isPencilled) script.add((say) => `${say.cell(cell)} was down to ${say.anyOf(had)}`);
  const blocking = [
    { line: fuller.line, digits: fuller.has & lost },
    { line: other.line, digits: other.has & lost & ~fuller.has },
  ].filter(({ digits }) => digits !== 0);
  script.list(blocking, (say, some) =>
    clauses(
      some.map(({ line, digits }, at) => {
        const has = at > 0 ? 'has' : isPencilled ? 'now has' : 'already has';
        return `${say.line(line)} ${has} ${say.some(digits)}`;
      }),
    ),
  );
  script.add((say) => {
    const name = say.cell(cell);
    if (!place) return `no digit is left for ${name}`;
    return isPencilled
      ? `so it is ${say.enter(place)}`
      : `that leaves only ${say.enter(place)} for ${name}`;
  });
}

/** "Row 3 needs a 5", "Columns 1 and 2 already have one, and it has been ruled out in column 4" */
export function tellNeed(script: Script, need: Need, also = ''): void {
  const { line, digit, crossed, closed, ruledOut } = need;
  script.show(line.cells);
  script.add((say) => `${say.line(line)} ${also}needs ${say.one(digit)}`);
  const facts: ((say: Narrator) => string)[] = [];
  if (crossed.length > 0) {
    facts.push((say) => {
      say.point(
        crossed.flatMap(({ cells }) => cells).filter((at) => say.board.digits[at] === digit),
      );
      return `${say.lines(crossed)} already ${crossed.length > 1 ? 'have' : 'has'} one`;
    });
  }
  if (ruledOut.length > 0)
    facts.push((say) => `it has been ruled out in ${say.along(line, ruledOut)}`);
  script.list(facts, (say, some) => clauses(some.map((fact) => fact(say))));
  for (const { cage, options, outcomes } of closed) {
    script.add((say) => {
      say.strike(outcomes);
      const name = say.cageIn(cage, [line]);
      return `${name} has no ${say.value(digit)}, since it must be ${anyOption(say, cage, options)}`;
    });
  }
}

export function tellLockedSet(script: Script, set: LockedSet, conclusion: Conclusion): void {
  const { kind, line, cells, digits } = set;
  const count = spelled(cells.length);
  if (kind === 'naked-set') {
    script.add(
      (say) => `in ${say.line(line)}, ${say.along(line, cells)} can only be ${say.anyOf(digits)}`,
    );
    script.add(
      () => `these ${count} cells use up ${cells.length > 2 ? `all ${count}` : 'both'} digits`,
    );
    script.endBeat();
    return tellSweep(
      script,
      conclusion,
      (say) => `so no other cell of ${say.line(line)} can be ${say.anyOf(digits)}`,
    );
  }
  script.show(line.cells);
  script.add(
    (say) =>
      `in ${say.line(line)}, the digits ${say.allOf(digits)} fit only in ${say.along(line, cells)}`,
  );
  script.endBeat();
  tellSweep(script, conclusion, (say) => {
    say.point(cells);
    return `they fill those ${count} cells, which therefore cannot be ${say.anyOf(removedBy(conclusion.outcomes))}`;
  });
}

export function tellFish(script: Script, fish: Fish, conclusion: Conclusion): void {
  const { digit, lines, crossing } = fish;
  const places = lines.flatMap((line) => script.board.placesFor(digit, line));
  script.show(lines.flatMap(({ cells }) => cells));
  script.add((say) => {
    say.point(places);
    return `in ${say.lines(lines)}, the ${say.value(digit)} fits only in ${say.lines(crossing)}`;
  });
  script.endBeat();
  script.add((say) => {
    say.point(places);
    const needed = copiesOf(say, digit, lines.length);
    return `${say.lines(lines)} need ${needed}, so they take the ${say.value(digit)} of each of those ${crossing[0].kind}s`;
  });
  script.endBeat();
  tellSweep(
    script,
    conclusion,
    (say) => `so no other cell of ${say.lines(crossing)} can be ${say.value(digit)}`,
  );
}
