import type { Inference, Trial } from '../deduce/reasons/reason';
import type { Step } from '../deduce/step';
import { tellFit } from './cageFits';
import { tellCageLimits } from './cageLimits';
import { tellClaim, tellClash, tellCount, tellNeeds, tellNeighbour } from './cagesInLines';
import { tellDilemma } from './dilemmas';
import { tellFish, tellLastDigit, tellLockedSet, tellNeed } from './lines';
import { wordLook } from './looks';
import { focusOf, Narrator } from './narrator';
import { tellSweep, type Conclusion } from './outcomes';
import { Script } from './script';
import { tellTotal } from './totals';

/** Puts an inference into words, beat by beat. */
export function tellStep(inference: Inference, isKey: boolean): Step {
  const { id, name, level, board, reason, outcomes, place } = inference;
  const script = new Script(board);
  tellInference(script, inference);
  const { beats, focus } = script.finish();
  const looking = new Narrator(board);
  const look = `${wordLook(looking, reason)}.`;
  return {
    technique: id,
    name,
    level,
    look,
    lookAt: focusOf([looking]),
    text: beats.map(({ text }) => text).join(' '),
    focus,
    place: place ? [place] : [],
    remove: beats.flatMap(({ supposed, remove = [] }) => (supposed ? [] : remove)),
    beats,
    marks: outcomes
      .filter(({ cell }) => cell !== place?.cell)
      .map(({ cell, left }) => ({ cell, digits: left })),
    isKey,
  };
}

function tellInference(script: Script, inference: Inference): void {
  const { reason, place } = inference;
  switch (reason.kind) {
    case 'given':
      return script.add((say) => {
        if (place) say.enter(place);
        const { cage } = reason;
        return `${say.cell(cage.cells[0])} is a cage by itself, so its clue is its digit: ${say.label(cage)}`;
      });
    case 'last-digit':
      return tellLastDigit(script, reason, place);
    case 'last-place':
      tellNeed(script, reason.need);
      return (
        place && script.add((say) => `so the ${say.enter(place)} goes in ${say.cell(place.cell)}`)
      );
    case 'survey':
    case 'tries':
    case 'zero':
      return tellFit(script, reason, inference);
    case 'limits':
      return tellCageLimits(script, reason, inference);
    case 'naked-set':
    case 'hidden-set':
      return tellLockedSet(script, reason, inference);
    case 'fish':
      return tellFish(script, reason, inference);
    case 'claim':
      return tellClaim(script, reason, inference);
    case 'needs':
      return tellNeeds(script, reason, inference);
    case 'neighbour':
      return tellNeighbour(script, reason, inference);
    case 'clash':
      return tellClash(script, reason, inference);
    case 'count':
      return tellCount(script, reason, inference);
    case 'tally':
      return tellTotal(script, reason, inference);
    case 'dilemma':
      return tellDilemma(script, reason, inference);
    case 'trial':
      return tellTrial(script, reason, inference);
    case 'no-place':
      tellNeed(script, reason.need);
      return script.add((say) => `${say.line(reason.need.line)} has no place left for it`);
  }
}

function tellTrial(script: Script, { supposed, links }: Trial, conclusion: Conclusion): void {
  script.supposing(() => {
    script.add((say) => `suppose ${say.cell(supposed.cell)} is ${say.enter(supposed)}`);
    for (const link of links) {
      script.turnTo(link.board);
      tellInference(script, link);
    }
  });
  tellSweep(
    script,
    conclusion,
    (say) =>
      `that is a dead end, so ${say.cell(supposed.cell)} cannot be ${say.value(supposed.digit)}`,
  );
}
