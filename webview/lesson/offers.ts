import { digitsOpenTo } from '../../src/core/game/action';
import { narrowMarks } from '../../src/core/game/marking';
import { valueOf } from '../../src/core/puzzle/rules';
import { canRun, host, run } from '../host';
import type { Offer } from '../panels/offer';
import { back, closeLesson, forward } from '../state/lesson';
import { act } from '../state/playing';
import { board, rules } from '../state/snapshot';
import type { Lesson, Slide } from './slides';

/** The buttons of a lesson's card. The one that goes on is always last, so that it stays in one place. */
export function offersOf({ kind, slides, move, wrong }: Lesson, index: number): Offer[] {
  const isLast = index === slides.length - 1;
  if (kind === 'beyond') return [{ text: 'Show a digit', take: () => run('hint'), primary: true }];
  if (wrong) {
    const show = { text: 'Show me', take: forward };
    const mend = kind === 'wrong' ? eraseOffer(wrong) : refillOffer(wrong);
    const rewind =
      kind === 'wrong'
        ? [
            {
              text: 'Rewind to before it',
              icon: 'debug-reverse-continue',
              take: () => run('rewind'),
            },
          ]
        : [];
    return [...rewind, { ...(isLast ? mend : show), primary: true }];
  }
  const first = kind === 'steps' && index === 0 ? 'Why?' : 'Next';
  return [
    ...extrasOf(slides[index]),
    { text: 'Back', icon: 'arrow-left', take: back, disabled: index === 0 },
    {
      text: isLast && move ? `Enter ${valueOf(rules.value, move.digit)}` : first,
      take: forward,
      primary: true,
      disabled: isLast && !move,
    },
  ];
}

function extrasOf({ marks = [], technique }: Slide): Offer[] {
  if (technique && canRun('learn'))
    return [
      { text: 'Practise', take: () => host.send({ type: 'practise', technique: technique.id }) },
    ];
  const pencilling = narrowMarks(board.value, marks);
  return pencilling ? [{ text: 'Pencil in', icon: 'edit', take: () => act(pencilling) }] : [];
}

function eraseOffer(cells: readonly number[]): Offer {
  return {
    text: cells.length === 1 ? 'Erase it' : 'Erase them',
    take: () => act({ kind: 'eraseDigits', cells }),
  };
}

function refillOffer(cells: readonly number[]): Offer {
  function refill(): void {
    closeLesson();
    act({
      kind: 'mark',
      add: cells.map((cell) => [cell, digitsOpenTo(board.value, cell)]),
      remove: [],
    });
  }
  return { text: 'Fill them again', take: refill };
}
