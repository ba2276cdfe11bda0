import type { Gridless } from '../../src/core/formats/document';
import { countFilled } from '../../src/core/game/board';
import { formatTime } from '../../src/core/game/time';
import type { GameSnapshot } from '../../src/core/game/view';
import { isMistyped, type Diagnostic } from '../../src/core/language/diagnostic';
import { isStillToCome } from '../../src/core/language/draft';
import { cellsOfLine } from '../../src/core/puzzle/grid';
import { describeMistake, type Mistake } from '../../src/core/puzzle/mistakes';
import { describeDigits } from '../../src/core/puzzle/rules';
import { SYMMETRY_NAMES } from '../../src/core/puzzle/symmetry';
import { capitalised, counted } from '../../src/core/puzzle/words';
import { describeVerdict, isCutShort, type Verdict } from '../../src/core/setter/verdict';
import { canRun, run } from '../host';
import { hasKeyboard } from '../keyboard';
import { offersOf } from '../lesson/offers';
import type { Lesson } from '../lesson/slides';
import { clueAdvice, doubtfulCages, symmetry, typedClue } from '../state/drawing';
import { closeLesson, current } from '../state/lesson';
import { message } from '../state/moments';
import { isComparing } from '../state/picture';
import { isMarking, notes } from '../state/playing';
import { preview } from '../state/preview';
import { layout } from '../state/scene';
import { cursor, selection } from '../state/selection';
import {
  board,
  draft,
  game,
  hidesSigns,
  isEditing,
  mistakes,
  rules,
  size,
  snapshot,
  verdict,
} from '../state/snapshot';
import { doubtReport, readyReport, uncheckedReport } from './pictureReport';
import { offer, type Offer } from './offer';
import { obstacleReport, openCluesReport, withSetterTools } from './setterReport';
import type { Report } from './statusReport';

const MOST_MISTAKES = 3;

export function currentReport(): Report {
  if (snapshot.value?.gridless) return gridlessReport(snapshot.value.gridless);
  if (preview.value)
    return { tone: 'lesson', title: preview.value.title, lines: [preview.value.outcome] };
  if (current.value) return lessonReport(current.value.lesson, current.value.index);
  if (isEditing.value) return said() ?? editReport();
  if (!game.value)
    return openCluesReport() ?? faultReport(draft.value.diagnostics.filter(isMistyped));
  if (game.value.clock === 'paused') return { tone: 'plain', lines: ['Paused.'] };
  if (game.value.outcome === 'won') return winReport(game.value);
  if (game.value.outcome === 'revealed') {
    const lines = [
      message.value ?? 'The solver filled the grid.',
      'Undo brings your own board back.',
    ];
    return {
      tone: 'plain',
      lines,
      offers: onwardOffers(),
    };
  }
  return mistakeReport() ?? said() ?? uncheckedReport() ?? playReport();
}

function onwardOffers(): Offer[] {
  return [
    ...offer('another', 'Another like it', true),
    ...offer('nextPuzzle', 'Next puzzle', true),
  ];
}

function said(): Report | undefined {
  return message.value === undefined ? undefined : { tone: 'plain', lines: [message.value] };
}

function lessonReport(lesson: Lesson, index: number): Report {
  const { slides, wrong } = lesson;
  const { title, beat } = slides[index];
  const place = wrong || slides.length === 1 ? undefined : `${index + 1} of ${slides.length}`;
  return {
    tone: 'lesson',
    title,
    lines: [],
    beat,
    offers: offersOf(lesson, index),
    place,
    close: closeLesson,
  };
}

function praiseOf({ isBestTime, isHelped, isReplay }: GameSnapshot): string {
  if (isBestTime) return 'Your best time yet at this size and level.';
  if (isHelped) return 'With a little help.';
  return isReplay ? 'A replay, so the time sets no record.' : 'All your own work.';
}

function winReport(won: GameSnapshot): Report {
  const offers = [...onwardOffers(), ...offer('review', 'Review')];
  return {
    tone: 'win',
    title: `Solved in ${formatTime(won.elapsedMs)}`,
    lines: [praiseOf(won)],
    offers,
  };
}

/** Those at the cursor come first, since the player has just made them. */
function mistakeReport(): Report | undefined {
  if (mistakes.value.length === 0) return undefined;
  const isHere = (mistake: Mistake): number =>
    Number(
      (mistake.kind === 'miss'
        ? mistake.cage.cells
        : cellsOfLine(mistake.line, size.value)
      ).includes(cursor.value),
    );
  const all = mistakes.value
    .toSorted((a, b) => isHere(b) - isHere(a))
    .map((mistake) => `${describeMistake(mistake, rules.value)}.`);
  const more = all.length > MOST_MISTAKES ? [`And ${all.length - MOST_MISTAKES} more.`] : [];
  return {
    tone: 'mistake',
    lines: [...(said()?.lines ?? []), ...all.slice(0, MOST_MISTAKES), ...more],
  };
}

function playReport(): Report {
  const plain = (text: string): Report => ({ tone: 'plain', lines: [text] });
  const isUntouched = countFilled(board.value) === 0;
  if (notes.value)
    return plain(
      `Notes are on: digits go in small, as pencil marks. Press ${hasKeyboard() ? 'N' : 'Notes'} to enter answers.`,
    );
  if (isMarking.value)
    return plain(`${selection.value.length} cells selected: a digit marks them all.`);
  if (isUntouched && verdict.value && verdict.value.solutions !== 'unique' && canRun('repair'))
    return verdictReport(verdict.value);
  if (isUntouched)
    return plain(
      `Put ${describeDigits(rules.value)} once in each row and column, so that each cage makes its target.${hidesSigns.value ? ' Where no sign is shown, work it out.' : ''}${hasKeyboard() ? ' Press ? for help.' : ''}`,
    );
  return board.value.digits.includes(0)
    ? { tone: 'plain', lines: [] }
    : plain('The grid is full, but not yet right.');
}

function editReport(): Report {
  const faults = draft.value.diagnostics.filter(
    (fault) => isMistyped(fault) && !(size.value > 0 && isStillToCome(fault)),
  );
  const { length: free } = layout.value.free;
  if (typedClue.value !== '')
    return {
      tone: 'plain',
      lines: [`${typedClue.value}: ${clueAdvice.value}`],
    };
  const doubt = doubtReport();
  if (doubt) return doubt;
  if (faults.length > 0) return faultReport(faults);
  if (doubtfulCages.value.length > 0) {
    const offers = draft.value.puzzle ? offer('repair', 'Repair…') : [];
    return { tone: 'mistake', lines: [], faults: doubtfulCages.value, offers };
  }
  if (isComparing.value && verdict.value?.solutions === 'unique') return readyReport();
  if (free === 0) return obstacleReport() ?? openCluesReport() ?? finishedReport();
  return {
    tone: 'plain',
    lines: [
      'Drag over a cage, or use Shift and the arrows. Type its clue, as in 12x, and press Enter. Enter alone leaves the clue open.',
      `${counted(free, 'cell')} to go.${symmetry.value ? ` Symmetry: ${SYMMETRY_NAMES[symmetry.value]}.` : ''}`,
    ],
  };
}

function finishedReport(): Report {
  const known = verdict.value;
  if (!known) return { tone: 'plain', lines: ['Checking…'] };
  const report = verdictReport(known);
  return known.solutions === 'unique' ? withSetterTools(report, known.grade.level) : report;
}

function faultReport(faults: readonly Diagnostic[]): Report {
  const offers = !isEditing.value && size.value > 0 ? offer('edit', 'Edit cages') : [];
  return { tone: 'mistake', title: 'This puzzle cannot be played yet', lines: [], faults, offers };
}

function gridlessReport({ description, playable, faults }: Gridless): Report {
  if (!description) return faultReport(faults);
  const text = playable > 1 ? 'Choose a puzzle…' : 'Play it';
  const offers = [{ text, take: () => run('play'), primary: true }];
  return { tone: 'plain', lines: [description], faults, offers };
}

const ADVICE: Record<Verdict['solutions'], string> = {
  unique: 'It is ready to play, save or print.',
  none: 'The marked cages cannot all hold.',
  multiple: 'The marked cells differ from one solution to another.',
  unknown: 'The solver ran out of work before it could tell.',
};

function verdictReport(known: Verdict): Report {
  const { solutions } = known;
  const offers = [
    ...(solutions === 'unique' ? offer('saveAs', 'Save as…') : []),
    ...(solutions === 'none' || solutions === 'multiple' ? offer('repair', 'Repair…') : []),
    ...(isCutShort(known) ? offer('lookHarder', 'Look harder') : []),
  ];
  const tone = solutions === 'unique' ? 'win' : 'doubt';
  return { tone, title: capitalised(describeVerdict(known)), lines: [ADVICE[solutions]], offers };
}
