import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './controls/Button';
import { run } from './host';
import { Original } from './panels/Original';
import { slide } from './state/lesson';
import { arrangement, isScrolling } from './state/pane';
import { isComparing } from './state/picture';
import { layout, scene } from './state/scene';
import { cursor, selectAll } from './state/selection';
import { isPaused } from './state/snapshot';
import { BoardView } from './board/BoardView';

/** Holds the board. One that is too large for the pane scrolls to the cursor, or to what is explained. */
export function Stage(): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  function scrollTo(selector: string): void {
    const cell = isScrolling.value ? scroller.current?.querySelector(selector) : undefined;
    cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
  useLayoutEffect(() => scrollTo('.cursor'), [cursor.value, arrangement.value]);
  useLayoutEffect(
    () => scrollTo(slide.value?.beat.focus.cells.length ? '.cell.lit' : '.cell.near'),
    [slide.value],
  );
  return (
    <div class="stage">
      {isComparing.value && <Original />}
      <div ref={scroller} class={isScrolling.value ? 'scroller' : undefined}>
        <BoardView layout={layout.value} scene={scene.value} onSelect={selectAll} />
      </div>
      {isPaused.value && (
        <Button class="primary resume" icon="play" onPress={() => run('pause')}>
          Resume
        </Button>
      )}
    </div>
  );
}
