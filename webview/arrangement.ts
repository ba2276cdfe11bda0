/** Where the board and the controls go in a pane. Lengths are in pixels. */
export interface PaneLayout {
  /** `tight` is `below` with the tools in the header, and one row of keys. */
  readonly kind: 'beside' | 'below' | 'tight';
  /** The board's side. If it is more than the stage has room for, the stage scrolls. */
  readonly side: number;
  readonly stageWidth: number;
  readonly stageHeight: number;
  /** The width of the controls. */
  readonly controls: number;
  readonly keyRows: number;
}

export interface Pane {
  readonly width: number;
  readonly height: number;
}

/** Round the board and between the parts. The heights below follow from layout.css. */
const GAP = 6;
const HEIGHT_OF_CONTROLS = { tight: 112, below: 216, secondKeyRow: 48, editing: 96 };
const COLUMN = { narrowest: 168, widest: 284, lowest: 230 };
/** The controls give way until the board is this large. */
const COMFORTABLE = { side: 424, cell: 56 };
const LARGEST = { side: 400, cell: 124 };
/** Under the two grids, the card stands beside the keys if the dock is wide, and above them if not. */
const COMPARED = { gap: 16, wideDock: 560, underWide: 216, underNarrow: 340, smallestCell: 22 };
const NARROWEST_KEY = 40;
/** For a finger the keys are higher, and the board gives up some of its size for them. */
const TOUCH = { tight: 124, shareOfBoard: 0.85, edge: 10, largestUnscrolled: 9 };

/** What a puzzle needs of the pane. */
export interface Needs {
  readonly size: number;
  readonly smallestCell: number;
  readonly keys: number;
  readonly isForTouch?: boolean;
  /** Edit mode has more keys, and a card with buttons. */
  readonly isEditing?: boolean;
}

/** It depends on the pane alone, so that no message or panel ever moves or resizes the board. */
export function arrange({ width, height }: Pane, needs: Needs): PaneLayout {
  const { size, smallestCell, keys, isForTouch } = needs;
  const comfortable = Math.max(COMFORTABLE.side, COMFORTABLE.cell * size);
  const largest = Math.max(LARGEST.side, LARGEST.cell * size, comfortable);
  const edge = isForTouch ? TOUCH.edge : GAP;
  const widest = isForTouch && size <= TOUCH.largestUnscrolled ? width - 2 * edge : Infinity;
  const smallest = Math.min(smallestCell * size, widest);
  function within(
    across: number,
    down: number,
  ): Pick<PaneLayout, 'side' | 'stageWidth' | 'stageHeight'> {
    const side = Math.floor(Math.max(smallest, Math.min(across, down, largest)));
    return { side, stageWidth: Math.min(side, across), stageHeight: Math.min(side, down) };
  }
  const rowsFor = (room: number): number => Math.ceil(keys / Math.floor(room / NARROWEST_KEY));

  function below(): PaneLayout {
    const across = width - 2 * edge;
    const extra = (controls: number): number =>
      needs.isEditing ? Math.min(HEIGHT_OF_CONTROLS.editing, controls / 2) : 0;
    const roomFor = (controls: number): number =>
      Math.max(smallestCell, height - controls - extra(controls));

    const wanted = isForTouch
      ? Math.min(across, Math.max(smallest, TOUCH.shareOfBoard * Math.min(across, comfortable)))
      : Math.min(across, comfortable);
    const isRoomy = roomFor(HEIGHT_OF_CONTROLS.below) >= wanted;
    const twoRows = HEIGHT_OF_CONTROLS.below + HEIGHT_OF_CONTROLS.secondKeyRow;
    const keyRows = rowsFor(across) > 1 && roomFor(twoRows) >= wanted ? 2 : 1;
    const kind = isRoomy ? 'below' : 'tight';
    const oneRow = isForTouch && !isRoomy ? TOUCH.tight : HEIGHT_OF_CONTROLS[kind];
    const stage = within(across, roomFor(keyRows === 2 ? twoRows : oneRow));
    const controls = Math.min(across, Math.max(stage.side, kind === 'tight' ? 560 : 400));
    return { kind, ...stage, controls, keyRows };
  }

  function beside(): PaneLayout {
    const across = width - 4 * GAP;
    // The columns' numbers go above the board.
    const down = height - 2.5 * GAP;
    const spare = across - Math.max(smallest, Math.min(down, comfortable));
    const controls = Math.max(COLUMN.narrowest, Math.min(COLUMN.widest, spare));
    const keyRows = Math.max(size > 4 ? 2 : 1, rowsFor(controls + NARROWEST_KEY));
    return { kind: 'beside', ...within(Math.max(0, across - controls), down), controls, keyRows };
  }

  const shown = ({ stageWidth, stageHeight }: PaneLayout): number => stageWidth * stageHeight;
  const [first, second] = [beside(), below()];
  if (height < COLUMN.lowest && width > 2 * COLUMN.narrowest) return first;
  return shown(first) >= shown(second) && width > height ? first : second;
}

/** The stage holds a picture and the board, equally large. A board with no marks can be small. */
export function arrangeWithPicture({ width, height }: Pane, { size }: Needs): PaneLayout {
  const { gap, wideDock, underWide, underNarrow, smallestCell } = COMPARED;
  function within(kind: PaneLayout['kind'], across: number, down: number): PaneLayout {
    const fitting = Math.min((across - gap) / 2, Math.max(down, smallestCell * size));
    const side = Math.floor(Math.min(fitting, Math.max(LARGEST.side, LARGEST.cell * size)));
    const stageWidth = 2 * side + gap;
    const controls =
      kind === 'beside' ? COLUMN.widest : Math.min(across, Math.max(stageWidth, wideDock));
    return { kind, side, stageWidth, stageHeight: side, controls, keyRows: 2 };
  }
  const across = width - 4 * GAP;
  const below = within('below', across, height - (across >= wideDock ? underWide : underNarrow));
  const beside = within('beside', across - COLUMN.widest - 2 * GAP, height - 2.5 * GAP);
  return beside.side > below.side ? beside : below;
}
