import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Beat } from '../../src/core/deduce/step';
import { emptyBoard } from '../../src/core/game/board';
import { parse } from '../../src/core/language/parse';
import type { BoardPosition } from '../../src/core/learn/drill';
import type { Puzzle } from '../../src/core/puzzle/puzzle';
import { BoardView } from '../board/BoardView';
import { layoutOf } from '../board/layout';
import type { Scene } from '../board/scene';
import { sceneOfBeat } from '../lesson/beatScene';
import { isOver, select } from './drilling';
import type { InDrill, InLesson } from './state';

const NO_BEAT: Beat = { text: '', focus: { cells: [], cages: [], lines: [] } };

export function positionOf(now: InLesson | InDrill): BoardPosition {
  return now.kind === 'lesson' ? now.lesson : now.drill;
}

interface TopicBoardProps {
  readonly now: InLesson | InDrill;
  readonly beat: Beat | undefined;
  readonly side: number;
  readonly isScrolling: boolean;
}

/** The grid's own board. If the pane is too small, it scrolls to the cursor or to what is explained. */
export function TopicBoard({ now, beat, side, isScrolling }: TopicBoardProps): JSX.Element | null {
  const text = positionOf(now).puzzle;
  const draft = useMemo(() => parse(text), [text]);
  const { puzzle } = draft;
  const layout = useMemo(
    () => layoutOf(draft, 'medium', side / (puzzle?.size ?? 1)),
    [draft, side],
  );
  const scroller = useRef<HTMLDivElement>(null);
  function scrollTo(...selectors: string[]): void {
    const cell = selectors
      .map((selector) => scroller.current?.querySelector(selector))
      .find(Boolean);
    if (isScrolling) cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
  useLayoutEffect(() => scrollTo('.cursor'), ['cursor' in now && now.cursor, text]);
  useLayoutEffect(() => scrollTo('.cell.lit', '.cell.near'), [beat?.text]);
  if (!puzzle) return null;
  const drawn = sceneOf(now, puzzle, beat ?? NO_BEAT);
  // On a board that scrolls, the numbers of the lines would cover some candidates.
  const scene = isScrolling && !beat ? { ...drawn, reasoning: undefined } : drawn;
  return (
    <div
      ref={scroller}
      class={isScrolling ? 'scroller' : undefined}
      tabIndex={isScrolling && scene.selection.length === 0 ? 0 : undefined}
    >
      <BoardView
        layout={layout}
        scene={scene}
        onSelect={(cells) => select(cells[cells.length - 1])}
      />
    </div>
  );
}

/** The beat, with the player's own move drawn over it. */
function sceneOf(now: InLesson | InDrill, puzzle: Puzzle, beat: Beat): Scene {
  const { digits, marks } = positionOf(now);
  const scene = sceneOfBeat(puzzle, { ...emptyBoard(puzzle.size), digits, marks }, beat);
  if (now.kind === 'lesson') return scene;
  const selection = isOver(now) ? [] : [now.cursor];
  const move = now.reply?.move;
  if (!move) return { ...scene, selection };
  const { proposed = [], removed = [], tints } = scene;
  const isFalse = now.reply?.verdict === 'false';
  return {
    ...scene,
    selection,
    tints: { ...tints, flagged: isFalse ? [move.cell] : [] },
    ...(move.kind === 'strike'
      ? { removed: [move, ...removed] }
      : // The reason may need the cell, to show its candidates or its right digit.
        now.index === 0 && { proposed: [move, ...proposed] }),
  };
}
