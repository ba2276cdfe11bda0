// The techniques that set a cage's options against the lines that it lies in.
import type { Need } from '../deduce/reasons/need';
import type { Share } from '../deduce/reasons/options';
import type { Claim, Count } from '../deduce/reasons/reason';
import type { Sifting } from '../deduce/reasons/sifting';
import { countDigits, digitsIn, setOf } from '../puzzle/digitSet';
import type { Cell } from '../puzzle/puzzle';
import { valuesOf } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import { tellNeedsZero } from './cageFits';
import { alternatives, copiesOf, tellListing, tellParts, tellWhyInside } from './cageOptions';
import { tellNeed } from './lines';
import { spelled } from './narrator';
import { tellSweep, type Conclusion } from './outcomes';
import type { Script } from './script';
import { tellSifted } from './siftings';

export function tellClaim(script: Script, claim: Claim, conclusion: Conclusion): void {
  const { cage, line, digits, share } = claim;
  script.show(cage.cells);
  const isPencilled = share?.options.length === 1 && share.cells.length === cage.cells.length;
  if (isPencilled && countDigits(script.board.candidatesIn(cage.cells)) === cage.cells.length) {
    const held = script.board.candidatesIn(cage.cells);
    script.add((say) => `the cells of ${say.cage(cage)} hold ${say.allOf(held)}`);
  } else if (share) {
    tellListing(script, share);
    tellWhyInside(script, share, digitsIn(digits));
  } else {
    tellNeedsZero(script, cage);
    if (cage.cells.some((cell) => !line.cells.includes(cell)))
      script.add((say) => `outside ${say.line(line)}, ${say.theCage(cage)} has no place for it`);
  }
  const ways = share?.options.length ?? 1;
  const anyway = ways > 2 ? 'in every case,' : ways === 2 ? 'either way,' : 'so';
  tellSweep(script, conclusion, (say) => {
    const takes = `${say.theCage(cage)} uses up the ${say.allOf(digits)} of ${say.line(line)}`;
    return `${anyway} ${takes}, and no other cell there can be ${say.anyOf(digits)}`;
  });
}

export function tellNeeds(
  script: Script,
  { needs, sifting }: { needs: readonly Need[]; sifting: Sifting },
  conclusion: Conclusion,
): void {
  const { cage, lines } = sifting;
  const needed = setOf(needs.map(({ digit }) => digit));
  needs.forEach((need, index) => tellNeed(script, need, index > 0 ? 'also ' : ''));
  script.add(
    (say) => `only ${say.cageIn(cage, lines)} has room for ${needs.length > 1 ? 'them' : 'it'}`,
  );
  script.endBeat();
  tellListing(script, sifting);
  script.endBeat();
  script.add(
    (say) => `${say.theCage(cage)} must give ${say.lines(lines)} its ${say.allOf(needed)}`,
  );
  tellSifted(script, sifting, conclusion, ({ inside }) => {
    const lacking = valuesOf(cage.rules, digitsIn(needed & ~setOf(inside)));
    return `gives no ${listOf(lacking, 'or')}`;
  });
}

export function tellNeighbour(
  script: Script,
  { neighbour, sifting }: { neighbour: Cell; sifting: Sifting },
  conclusion: Conclusion,
): void {
  const { cage, lines } = sifting;
  const left = script.board.candidates[neighbour];
  const all = ['', '', 'both '][countDigits(left)] ?? 'all of ';
  tellListing(script, sifting);
  script.endBeat();
  script.add((say) => {
    const barred = `${say.theCage(cage)} cannot put ${all}${say.allOf(left)} in ${say.lines(lines)}`;
    return `${say.cell(neighbour)} must be ${say.anyOf(left)}, so ${barred}`;
  });
  tellSifted(script, sifting, conclusion, () => 'empties that cell');
}

export function tellClash(
  script: Script,
  { rival, sifting }: { rival: Share; sifting: Sifting },
  conclusion: Conclusion,
): void {
  const { cage, lines, lost } = sifting;
  tellListing(script, rival);
  if (rival.cells.length < rival.cage.cells.length) tellParts(script, rival);
  script.endBeat();
  tellListing(script, sifting);
  script.endBeat();
  const taken = new Set(lost.map(({ inside }) => listOf(valuesOf(cage.rules, inside))));
  script.list([...taken], (say, some, { isFirst }) => {
    const [own, other] = [say.cageIn(cage, lines), say.cageIn(rival.cage, lines)];
    if (!isFirst) return `the same goes for ${alternatives(some, 'and')}`;
    return `if ${own} put ${alternatives(some)} in ${say.lines(lines)}, every option of ${other} would repeat a digit there`;
  });
  tellSifted(script, sifting, conclusion, () => 'clashes');
}

export function tellCount(script: Script, count: Count, conclusion: Conclusion): void {
  const { digit, lines, settled, takers } = count;
  script.add((say) => `${say.lines(lines)} hold exactly ${copiesOf(say, digit, lines.length)}`);
  if (settled.length > 0)
    script.add(
      (say) => `${say.cells(settled)} ${settled.length > 1 ? 'take one each' : 'takes one'}`,
    );
  for (const { share, count: taken } of takers) {
    script.endBeat();
    tellListing(script, share);
    tellWhyInside(script, share, [digit]);
    script.add(
      (say) =>
        `so ${say.theCage(share.cage)} takes ${spelled(taken)} of the ${say.value(digit)}s of ${say.lines(lines)}`,
    );
  }
  script.endBeat();
  tellSweep(script, conclusion, (say) => {
    const all = lines.length > 2 ? `all ${spelled(lines.length)}` : 'both';
    return `that accounts for ${all} ${say.value(digit)}s, so no other cell of ${say.lines(lines)} can be ${say.value(digit)}`;
  });
}
