import type { CageOption } from '../deduce/reasons/options';
import type { Sifting } from '../deduce/reasons/sifting';
import { valuesOf } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import { tellArrangement } from './arrangements';
import { alternatives, MOST_SPELLED, spellOption } from './cageOptions';
import { tellCageOutcomes, tellRemovals, tellWhatIsLeft, type Conclusion } from './outcomes';
import type { Script } from './script';

const MOST_IN_TABLE = 6;
/** A short card has room for this many options that fail. A split option is longer. */
const MOST_FAILURES = { whole: 4, split: 2 };

/** Says which options pass a test that has just been told, and concludes. */
export function tellSifted(
  script: Script,
  sifting: Sifting,
  conclusion: Conclusion,
  failure: (option: CageOption) => string,
  sign?: string,
): void {
  const { cage, cells, kept, lost, lines, arrangement } = sifting;
  const isSplit = cells.length < cage.cells.length;
  const spell = (option: CageOption): string => {
    const [inside, outside] = [option.inside, option.outside].map((d) => valuesOf(cage.rules, d));
    const part = sign ? inside.join(` ${sign} `) : listOf(inside);
    if (!isSplit) {
      const spelt = spellOption(script.board, cage, option);
      return sign && spelt !== part && inside.length <= 3 ? `${spelt} (${part})` : spelt;
    }
    return outside.length > MOST_SPELLED ? part : `${part} (${listOf(outside)} outside)`;
  };
  const isByKept = kept.length <= Math.max(3, lost.length);
  // That happens only in a trial, whose dead end comes next.
  if (kept.length === 0) return script.add((say) => `that leaves ${say.theCage(cage)} no option`);
  script.list(isByKept ? kept : lost, (say, some, { isFirst }) => {
    const verb = isByKept ? (isFirst ? 'leaves' : 'also leaves') : 'rules out';
    const options = alternatives(some.map(spell), isByKept ? 'or' : 'and');
    say.theCage(cage);
    return `${isSplit ? `in ${say.lines(lines)}, ` : ''}that ${verb} ${options}`;
  });
  const hasRoom = lost.length <= MOST_FAILURES[isSplit ? 'split' : 'whole'];
  if (hasRoom && kept.length + lost.length <= MOST_IN_TABLE) {
    script.table = [
      ...kept.map((option) => ({ option: spell(option) })),
      ...lost.map((option) => ({ option: spell(option), failure: failure(option) })),
    ];
  }
  script.endBeat();
  tellArrangement(script, cage, arrangement);
  if (isByKept) return tellCageOutcomes(script, cage, conclusion);
  const without = lost.length > 1 ? 'without those options,' : 'without that option,';
  tellRemovals(script, conclusion.outcomes, () => (arrangement ? 'so' : without));
  tellWhatIsLeft(script, conclusion);
}
