import type { Level } from '../../puzzle/level';
import type { Board } from '../board/candidateBoard';
import type { Band } from '../board/geometry';
import { keepValues, PRODUCT, sharesOf, SUM, totalOf, valuesOf } from '../patterns/bandTerms';
import type { Measure, Remainder, Rule, Share, Test, Values } from '../patterns/bandTerms';
import type { Deduction, Technique } from '../technique';
import { tellTotal } from '../../narrate/totals';

const exactSum: Rule = {
  id: 'line-total',
  name: 'Line total',
  kind: 'exact',
  effort: 3,
  mostOpen: 1,
  allowed: (measure, rest, open) =>
    open.length === 0
      ? (value) => value === rest
      : (value) => open[0].includes(measure.part(rest, value)),
};

const exactProduct: Rule = { ...exactSum, id: 'line-product', name: 'Line product', effort: 5 };

const parity: Rule = {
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

const bounds: Rule = {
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

const wideParity: Rule = { ...parity, id: 'wide-parity', name: 'Odd and even over several lines' };
const wideBounds: Rule = { ...bounds, id: 'wide-bounds', name: 'Bounds over several lines' };

/** Whole lines add up to a known number, so the rest of them settles what one part can be. */
export const lineTotal = reckoning(SUM, 'hard', 4, [
  [exactSum, parity, bounds],
  [exactSum],
  [exactSum],
]);
/** The same by multiplying. The product of several lines is too large to work with. */
export const lineProduct = reckoning(PRODUCT, 'hard', 5, [[exactProduct]]);
/** Estimates over two or three lines, where there is far more to keep in mind. */
export const wideEstimate = reckoning(SUM, 'expert', 9, [
  [],
  [wideParity, wideBounds],
  [wideParity, wideBounds],
]);

/** It has rules for one line, for two side by side, and so on. */
function reckoning(
  measure: Measure,
  level: Level,
  effort: number,
  rulesByWidth: readonly (readonly Rule[])[],
): Technique {
  const [{ id, name }] = rulesByWidth.flat();
  const mostOpen = rulesByWidth.map((rules) => Math.max(0, ...rules.map((rule) => rule.mostOpen)));
  const technique: Technique = {
    id,
    name,
    level,
    effort,
    narrows: true,
    search(board, since, report) {
      const affected = board.linesAffected(since);
      for (const band of board.layout.bands) {
        const width = band.lines.length;
        if (width > rulesByWidth.length) return;
        const rules = rulesByWidth[width - 1];
        if (rules.length === 0) continue;
        if ((band.lineSet & affected) === 0 || board.isFull(band.cells)) continue;
        board.work.left -= 4 * band.cells.length;
        const shares = sharesOf(board, measure, band, mostOpen[width - 1] + 1);
        const state = shares && reckon(board, measure, band, shares);
        if (!state) continue;
        state.open.forEach((values, index) => {
          const others = state.open.toSpliced(index, 1);
          const rule = rules.find((each) => {
            const passes = testOf(each, measure, state.rest, others);
            return passes && !values.every(passes);
          });
          if (!rule) return;
          const share = state.openShares[index];
          const rest = shares.filter((other) => other !== share);
          report(remainder(technique, { measure, rule, band, share, others: rest }));
        });
      }
    },
  };
  return technique;
}

function testOf(rule: Rule, measure: Measure, rest: number, open: Values[]): Test | undefined {
  return open.length > rule.mostOpen ? undefined : rule.allowed(measure, rest, open);
}

/** What the decided shares leave of the total, and the shares that are not decided. */
function reckon(
  board: Board,
  measure: Measure,
  band: Band,
  shares: readonly Share[],
): { rest: number; open: Values[]; openShares: Share[] } | undefined {
  let rest = totalOf(measure, band, board.layout.size);
  const open: Values[] = [];
  const openShares: Share[] = [];
  for (const share of shares) {
    const values = valuesOf(board, measure, band, share);
    if (!values || values.length === 0) return undefined;
    if (values.length === 1) {
      rest = measure.part(rest, values[0]);
    } else {
      open.push(values);
      openShares.push(share);
    }
  }
  return { rest, open, openShares };
}

function remainder(technique: Technique, subject: Remainder): Deduction {
  const { measure, rule, band, share, others } = subject;
  const testOn = (board: Board): Test | undefined => {
    const state = reckon(board, measure, band, others);
    return state && testOf(rule, measure, state.rest, state.open);
  };
  const worked = [share, ...others].filter(({ by }) => by === 'options').length;
  return {
    technique,
    effort: rule.effort + 2 * (band.lines.length - 1) + worked,
    reads: [share, ...others].flatMap(({ cells }) => cells),
    apply(board) {
      const passes = testOn(board);
      if (passes) keepValues(board, measure, band, share, passes);
    },
    tell: (say, outcomes) => ({
      ...tellTotal(say, subject, testOn(say.board) ?? (() => true), outcomes),
      as: rule,
    }),
  };
}
