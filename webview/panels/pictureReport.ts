import { counted } from '../../src/core/puzzle/words';
import { describeVerdict } from '../../src/core/setter/verdict';
import { host, run } from '../host';
import { currentDoubt, pictureDoubts } from '../state/picture';
import { verdict } from '../state/snapshot';
import type { Report } from './statusReport';

/** In Edit mode: the doubt to check now. */
export function doubtReport(): Report | undefined {
  const doubt = currentDoubt.value;
  if (!doubt) return undefined;
  const known = verdict.value;
  const flaw = known && known.solutions !== 'unique' ? ` · ${describeVerdict(known)}` : '';
  const confirm = (): void => host.send({ type: 'confirmDoubt', note: doubt.note });
  return {
    tone: 'doubt',
    title: `${counted(pictureDoubts.value.length, 'thing')} to check${flaw}`,
    lines: [doubt.message, 'To correct a cage, drag over it, type its clue and press Enter.'],
    offers: [{ text: 'It is right', take: confirm, primary: true }],
  };
}

/** In a game, since a reading that was never checked may be another puzzle. */
export function uncheckedReport(): Report | undefined {
  const { length } = pictureDoubts.value;
  if (length === 0) return undefined;
  return {
    tone: 'doubt',
    lines: [`This may differ from your picture: ${counted(length, 'thing')} to check.`],
    offers: [{ text: 'Check', take: () => run('edit') }],
  };
}

export function readyReport(): Report {
  return {
    tone: 'win',
    title: 'Read from your picture',
    lines: [
      'It has exactly one solution. If a cage differs from the picture, drag over it and type its clue.',
    ],
    offers: [
      { text: 'Play', take: () => run('play'), primary: true },
      { text: 'Explain a step', take: () => run('explain') },
    ],
  };
}
