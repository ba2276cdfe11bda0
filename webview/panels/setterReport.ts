// What the status region says about open clues, suggestions and the solution.
import { shapesOf } from '../../src/core/language/openClues';
import type { Level } from '../../src/core/puzzle/level';
import { counted } from '../../src/core/puzzle/words';
import type { HardestStep } from '../../src/core/setter/hardestStep';
import { describeMiss } from '../../src/core/setter/verdict';
import { setter, showSolution } from '../state/setting';
import { draft, isEditing } from '../state/snapshot';
import { offer } from './offer';
import type { Report } from './statusReport';

/** Why the last suggestion failed, if it did. */
export function obstacleReport(): Report | undefined {
  const obstacle = setter.value?.obstacle;
  if (!obstacle) return undefined;
  const offers = obstacle.isProved ? [] : offer('suggestClues', 'Suggest clues…');
  return { tone: 'doubt', title: obstacle.title, lines: [obstacle.reason], offers };
}

/** For a grid that is all cages, some of which still need their clues. */
export function openCluesReport(): Report | undefined {
  const count = shapesOf(draft.value)?.open.length;
  if (!count) return undefined;
  return {
    tone: 'plain',
    title: counted(count, 'open clue'),
    lines: ['Have clues suggested that give one solution, at the level you choose.'],
    offers: [
      ...offer('suggestClues', 'Suggest clues…', true),
      ...(isEditing.value ? [] : offer('edit', 'Edit cages')),
    ],
  };
}

/** Adds Edit mode's tools to the report on a puzzle with one solution. */
export function withSetterTools(sound: Report, level: Level): Report {
  const { askedLevel = level, showsSolution = false, survey } = setter.value ?? {};
  const miss = askedLevel === level ? [] : [describeMiss(askedLevel, level)];
  const hardest = survey ? describeHardest(survey.hardest) : 'Looking for the hardest step…';
  const lines = [...miss, ...(showsSolution ? [hardest] : [])];
  return {
    ...sound,
    tone: miss.length > 0 ? 'doubt' : sound.tone,
    lines: lines.length > 0 ? lines : sound.lines,
    offers: [
      ...(setter.value?.askedLevel ? offer('suggestAgain', 'Suggest again') : []),
      {
        text: `${showsSolution ? 'Hide' : 'Show'} solution`,
        take: () => showSolution(!showsSolution),
      },
      ...(showsSolution ? [] : (sound.offers ?? [])),
    ],
  };
}

function describeHardest({ name, known }: HardestStep): string {
  const when =
    known.length === 0
      ? 'before the first digit'
      : `after the ${counted(known.length, 'bold digit')}`;
  return name
    ? `Hardest step: ${name}, in the lit cells, ${when}.`
    : `The techniques that MathDoku can explain run out ${when}.`;
}
