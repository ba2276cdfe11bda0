import type { Level } from '../../puzzle/level';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Band } from '../board/geometry';
import type { LineOperation } from '../board/ruleTables';
import type { ShapedCage } from '../cages/shapedCage';
import { keepValues, termsOf, totalOf, termValuesOf } from '../patterns/bandTerms';
import type { Remainder, TotalRule, Term, Test, Values } from '../patterns/bandTerms';
import { isPairApart, tallyOf } from '../reasons/tally';
import type { Deduction, Technique } from '../technique';

const exactSum: TotalRule = {
  id: 'line-total',
  name: 'Line total',
  kind: 'exact',
  effort: 3,
  mostOpen: 1,
  allowed: (operation, rest, open) =>
    open.length === 0
      ? (value) => value === rest
      : (value) => open[0].includes(operation.takeAway(rest, value)),
};

const exactProduct: TotalRule = {
  ...exactSum,
  id: 'line-product',
  name: 'Line product',
  effort: 5,
};

const parity: TotalRule = {
  id: 'parity',
  name: 'Odd and even',
  kind: 'parity',
  effort: 4,
  mostOpen: 4,
  allowed(_measure, rest, open) {
    if (open.some((values) => values.some((value) => (value - values[0]) & 1))) return undefined;
    const left = open.reduce((sum, values) => sum - values[0], rest);
    return (value) => ((left - value) & 1) === 0;
  },
};

const bounds: TotalRule = {
  id: 'line-bounds',
  name: 'Line bounds',
  kind: 'bounds',
  effort: 4.5,
  mostOpen: 4,
  allowed(_measure, rest, open) {
    const most = open.reduce((sum, values) => sum - values[0], rest);
    const least = open.reduce((sum, values) => sum - values[values.length - 1], rest);
    return (value) => value >= least && value <= most;
  },
};

const wideParity: TotalRule = {
  ...parity,
  id: 'wide-parity',
  name: 'Odd and even over several lines',
};
const wideBounds: TotalRule = { ...bounds, id: 'wide-bounds', name: 'Bounds over several lines' };

/** Whole lines add up to a known number, so the rest of them settles what one part can be. */
export const lineTotal = totalTechnique('add', 'hard', 4, [
  [exactSum, parity, bounds],
  [exactSum],
  [exactSum],
]);
/** The same by multiplying. The product of several lines is too large to work with. */
export const lineProduct = totalTechnique('multiply', 'hard', 5, [[exactProduct]]);
/** Estimates over two or three lines, where there is far more to keep in mind. */
export const wideEstimate = totalTechnique('add', 'expert', 9, [
  [],
  [wideParity, wideBounds],
  [wideParity, wideBounds],
]);

/** Makes a technique from its rules for one line, for two lines side by side, and so on. */
function totalTechnique(
  operator: LineOperation['operator'],
  level: Level,
  effort: number,
  rulesByWidth: readonly (readonly TotalRule[])[],
): Technique {
  const [{ id, name }] = rulesByWidth.flat();
  const mostOpen = rulesByWidth.map((rules) => Math.max(0, ...rules.map((rule) => rule.mostOpen)));
  const technique: Technique = {
    id,
    name,
    level,
    effort,
    search(board, since, report) {
      const operation = board.layout.rules[operator];
      if (!operation) return;
      const affected = board.linesAffected(since);
      const { bands } = board.layout;
      for (let id = 0; id < bands.length; id++) {
        const band = bands[id];
        const width = band.lines.length;
        if (width > rulesByWidth.length) return;
        const rules = rulesByWidth[width - 1];
        if (rules.length === 0) continue;
        if ((band.lineSet & affected) === 0 || board.isFull(band.cells)) continue;
        board.work.left -= 4 * band.cells.length;
        const terms = termsOf(board, operation, band, mostOpen[width - 1] + 1);
        const state = terms && subtractDecided(board, operation, band, terms);
        if (!state) continue;
        state.open.forEach((values, index) => {
          const others = state.open.toSpliced(index, 1);
          const rule = rules.find((each) => {
            const passes = testOf(each, operation, state.rest, others);
            return passes && !values.every(passes);
          });
          if (!rule) return;
          const term = state.openTerms[index];
          const rest = terms.filter((other) => other !== term);
          report(remainder(technique, { operation, rule, band, term, others: rest }));
        });
      }
    },
  };
  return technique;
}

function testOf(
  rule: TotalRule,
  operation: LineOperation,
  rest: number,
  open: Values[],
): Test | undefined {
  return open.length > rule.mostOpen ? undefined : rule.allowed(operation, rest, open);
}

/** Returns the total less the decided terms, and the terms that are still undecided. */
function subtractDecided(
  board: CandidateBoard,
  operation: LineOperation,
  band: Band,
  terms: readonly Term[],
): { rest: number; open: Values[]; openTerms: Term[] } | undefined {
  let rest = totalOf(operation, band, board.layout.size);
  const open: Values[] = [];
  const openTerms: Term[] = [];
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at];
    const values = termValuesOf(board, operation, band, term);
    if (!values || values.length === 0) return undefined;
    if (values.length === 1) {
      rest = operation.takeAway(rest, values[0]);
    } else {
      open.push(values);
      openTerms.push(term);
    }
  }
  return { rest, open, openTerms };
}

function remainder(technique: Technique, subject: Remainder): Deduction {
  const { operation, rule, band, term, others } = subject;
  const testOn = (board: CandidateBoard): Test | undefined => {
    const state = subtractDecided(board, operation, band, others);
    return state && testOf(rule, operation, state.rest, state.open);
  };
  const isOddOrEven = (cage: ShapedCage): boolean =>
    cage !== term.cage && isPairApart(cage, band.lines);
  const worked = [term, ...others].filter(({ by }) => by === 'options').length;
  return {
    technique,
    effort: rule.effort + 2 * (band.lines.length - 1) + worked,
    reads: [term, ...others].flatMap(({ cells }) => cells),
    apply(board) {
      const passes = testOn(board);
      if (passes) keepValues(board, operation, band, term, passes);
    },
    lists: () =>
      [...others, term]
        .filter(
          ({ by, cage }) => by === 'options' && !(rule.kind === 'parity' && isOddOrEven(cage)),
        )
        .map(({ cage }) => cage),
    reason: (occasion) => tallyOf(occasion, subject, testOn(occasion.board) ?? (() => true)),
    named: () => rule,
  };
}
