// Why a digit of a cage's option cannot stand in some of its cells.
import type { ShapedCage } from '../deduce/cages/shapedCage';
import type { Arrangement, Pin } from '../deduce/reasons/arrangement';
import { grouped } from '../deduce/reasons/options';
import { valuesOf } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import { alternatives, anyOption, copiesOf, spellOption } from './cageOptions';
import { spelled, type Narrator } from './narrator';
import type { Script } from './script';

export function tellArrangement(script: Script, cage: ShapedCage, arrangement?: Arrangement): void {
  if (!arrangement) return;
  if ('pins' in arrangement) {
    const keyOf = ({ why, digit, count, cells }: Pin): string => [why, digit, count, cells].join();
    for (const alike of grouped(arrangement.pins, keyOf))
      script.list(alike, (say, some) => wordPin(say, cage, some));
  } else if ('orders' in arrangement) {
    const open = script.board.emptyAmong(cage.cells);
    script.list(arrangement.orders, (say, some, { isFirst, isLast }) => {
      say.point(open);
      const orders = some.map((digits) => `(${valuesOf(cage.rules, digits).join(', ')})`);
      const verb = isFirst ? (isLast ? 'can only hold' : 'can hold') : 'can also hold';
      return `with no digit twice in a line, its empty cells ${verb} ${listOf(orders, 'or')}, in reading order`;
    });
  } else {
    for (const { cell, digit, options } of arrangement.misfits) {
      script.list(options, (say, some) => {
        const spelt = anyOption(say, cage, some);
        return `with ${say.one(digit)} in ${say.cell(cell)}, the rest of ${spelt} would not fit ${say.theCage(cage)}`;
      });
    }
  }
}

function wordPin(say: Narrator, cage: ShapedCage, pins: readonly Pin[]): string {
  const [{ why, digit, count, cells }] = pins;
  const cases = pins.map(({ option, isOutside }) => {
    if (option.outside.length === 0) return spellOption(say.board, cage, option);
    const side = isOutside ? 'outside' : 'inside';
    return `${listOf(valuesOf(cage.rules, option[side]))} ${side}`;
  });
  const [given, place] = [`with ${alternatives([...new Set(cases)])},`, say.cells(cells)];
  say.theCage(cage);
  if (why === 'only-place') return `${given} the ${say.value(digit)} fits only in ${place}`;
  if (why === 'only-digit') return `${given} ${place} can take only the ${say.value(digit)}`;
  const some = cells.length === count ? 'they go' : `${spelled(cells.length)} must go`;
  return `${given} the ${copiesOf(say, digit, count)} cannot share a line, so ${some} in ${place}`;
}
