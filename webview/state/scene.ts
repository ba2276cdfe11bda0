import { computed } from '@preact/signals';
import { countFilled, emptyBoard } from '../../src/core/game/board';
import { allCells, cellsOfLine, shareLine } from '../../src/core/puzzle/grid';
import { describeMistake } from '../../src/core/puzzle/mistakes';
import { faultsOf } from '../board/faults';
import { fitted, layoutOf } from '../board/layout';
import type { Scene } from '../board/scene';
import { sceneOfBeat } from '../lesson/beatScene';
import type { Slide } from '../lesson/slides';
import { doubtfulCages, drawnCages, typedClue } from './drawing';
import { slide } from './lesson';
import { changedCells, hint } from './moments';
import { cellPixels } from './pane';
import { pictureDoubtLayer, pictureDoubts } from './picture';
import { preview, previewLayer, shownDraft } from './preview';
import { cursor, cursorCage, selection } from './selection';
import { setterLayer } from './setting';
import {
  board,
  draft,
  game,
  isEditing,
  isPaused,
  mistakes,
  rules,
  settings,
  size,
  snapshot,
  verdict,
} from './snapshot';

type SceneLayer = Partial<Scene>;

const fontSize = computed(() => settings.value.fontSize);
export const layout = computed(() => layoutOf(shownDraft.value, fontSize.value, cellPixels.value));

export const scene = computed<Scene>(() => {
  const blank = {
    board: emptyBoard(size.value),
    selection: selection.value,
    tints: {},
    outlines: [],
    remarks: [],
  };
  return layers().reduce<Scene>(
    (below, layer) => ({
      ...below,
      ...layer,
      tints: { ...below.tints, ...layer.tints },
      outlines: [...below.outlines, ...(layer.outlines ?? [])],
      remarks: [...below.remarks, ...(layer.remarks ?? [])],
    }),
    blank,
  );
});

function layers(): SceneLayer[] {
  if (preview.value) return [previewLayer()];
  if (isEditing.value)
    return [
      faultsOf(draft.value, doubtfulCages.value),
      pictureDoubts.value.length > 0 ? pictureDoubtLayer() : doubts(),
      setterLayer(),
      textCursor(),
      drawing(),
    ];
  if (!game.value) return [faultsOf(draft.value), textCursor()];
  if (isPaused.value) return [];
  const played = { board: board.value, tints: { changed: changedCells.shown.value ?? [] } };
  if (slide.value)
    return [played, ...(slide.value.digits ? [] : [errors()]), teaching(slide.value)];
  if (game.value.outcome !== 'playing') return [played, textCursor()];
  // Where a puzzle fails is the setter's business; a player under way is left in peace.
  const isSetting = snapshot.value?.cursorLine !== undefined || countFilled(board.value) === 0;
  const hinted = hint.shown.value
    ? { proposed: [hint.shown.value], tints: { lit: [hint.shown.value.cell] } }
    : {};
  return [played, surroundings(), isSetting ? doubts() : {}, errors(), hinted, textCursor()];
}

function surroundings(): SceneLayer {
  if (selection.value.length > 1 || snapshot.value?.cursorLine !== undefined) return {};
  const { digits } = board.value;
  const cells = allCells(size.value);
  const caged = cursorCage.value?.cells ?? [];
  return {
    tints: {
      peer: cells.filter((cell) => shareLine(cell, cursor.value, size.value)),
      twin: cells.filter((cell) => digits[cell] > 0 && digits[cell] === digits[cursor.value]),
      caged,
    },
    outlines: [{ cells: caged, emphasis: 'chosen' }],
  };
}

function errors(): SceneLayer {
  const repeats = mistakes.value.filter((mistake) => mistake.kind === 'repeat');
  const misses = mistakes.value.filter((mistake) => mistake.kind === 'miss');
  const remarks = mistakes.value.map((mistake) => ({
    cells: mistake.kind === 'miss' ? mistake.cage.cells : cellsOfLine(mistake.line, size.value),
    text: `mistake: ${describeMistake(mistake, rules.value)}`,
  }));
  return {
    tints: {
      flagged: remarks.flatMap(({ cells }) => cells),
      clash: repeats.flatMap(({ cells }) => cells),
    },
    outlines: misses.map(({ cage }) => ({ cells: cage.cells, emphasis: 'missed' })),
    remarks,
  };
}

function teaching({ beat, digits }: Slide): SceneLayer {
  const { puzzle } = draft.value;
  const shown = digits ? { ...emptyBoard(size.value), digits } : board.value;
  return puzzle ? { ...sceneOfBeat(puzzle, shown, beat), selection: selection.value } : {};
}

function doubts(): SceneLayer {
  if (verdict.value?.solutions === 'multiple') {
    const cells = verdict.value.ambiguity?.cells ?? [];
    return { tints: { doubtful: cells }, remarks: [{ cells, text: 'differs between solutions' }] };
  }
  const conflict = verdict.value?.solutions === 'none' ? verdict.value.conflict : undefined;
  const cages = (conflict?.cages ?? []).map(
    (index) => draft.value.puzzle?.cages[index].cells ?? [],
  );
  return {
    tints: { doubtful: cages.flat() },
    outlines: cages.map((cells) => ({ cells, emphasis: 'doubtful' })),
    remarks: [{ cells: cages.flat(), text: 'part of the conflict' }],
  };
}

/** The cage whose line the cursor is on, in the text beside the grid. */
function textCursor(): SceneLayer {
  const cells = draft.value.cageLines.find(
    ({ span }) => span.line === snapshot.value?.cursorLine,
  )?.cells;
  return cells ? { tints: { caged: cells }, outlines: [{ cells, emphasis: 'chosen' }] } : {};
}

function drawing(): SceneLayer {
  const [cells, ...images] = drawnCages.value;
  const label = fitted(typedClue.value, cells, size.value, fontSize.value, cellPixels.value);
  return {
    tints: { twin: cells, peer: images.flat() },
    outlines: [
      ...images.map((image) => ({ cells: image, emphasis: 'image' as const })),
      { cells, emphasis: 'drawn' },
    ],
    typing: typedClue.value === '' ? undefined : { cell: cells[0], label },
  };
}
