import type { JSX } from 'preact';
import { BoardView } from './board/BoardView';
import { Button } from './controls/Button';
import { EditPad } from './controls/EditPad';
import { Header } from './controls/Header';
import { PlayPad } from './controls/PlayPad';
import { run } from './host';
import { Combinations } from './panels/Combinations';
import { Confetti, prefersStillness } from './panels/Confetti';
import { Help, isHelpOpen } from './panels/Help';
import { Status } from './panels/Status';
import { current, isWalking } from './state/lesson';
import { celebration } from './state/moments';
import { isMarking } from './state/playing';
import { layout, scene } from './state/scene';
import { cursorCage, select } from './state/selection';
import { game, isEditing, isPaused, settings, size, snapshot } from './state/snapshot';

export function Game(): JSX.Element | null {
  if (!snapshot.value) return null;
  const isCelebrating = celebration.shown.value === true && !prefersStillness();
  const isPlaying = game.value?.outcome === 'playing' && !isPaused.value;
  const cage =
    isPlaying && !current.value && settings.value.showCombinations
      ? cursorCage.value?.cage
      : undefined;
  const states = {
    editing: isEditing.value,
    marking: isPlaying && isMarking.value,
    paused: isPaused.value,
    teaching: current.value !== undefined,
    walking: isWalking.value,
    won: game.value?.outcome === 'won' && !isWalking.value,
    celebrating: isCelebrating,
    boardless: size.value === 0,
  };
  const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? name : []));
  return (
    <main class={['game', ...classes].join(' ')} style={{ '--size': size.value }}>
      <Header />
      {size.value > 0 && (
        <div class="stage">
          <BoardView layout={layout.value} scene={scene.value} onSelect={select} />
          {isPaused.value && (
            <Button class="primary resume" icon="play" onPress={() => run('pause')}>
              Resume
            </Button>
          )}
        </div>
      )}
      {isEditing.value && size.value > 0 && <EditPad />}
      {game.value && <PlayPad />}
      <div class="aside">
        {cage && <Combinations cage={cage} />}
        <Status />
      </div>
      {isHelpOpen.value && <Help />}
      {isCelebrating && <Confetti />}
    </main>
  );
}
