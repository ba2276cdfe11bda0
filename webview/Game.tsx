import type { JSX } from 'preact';
import { EditKeys, EditTools } from './controls/EditPad';
import { Header } from './controls/Header';
import { PlayKeys, PlayTools } from './controls/PlayPad';
import { Combinations } from './panels/Combinations';
import { Confetti, prefersStillness } from './panels/Confetti';
import { FullClue } from './panels/FullClue';
import { Help, isHelpOpen } from './panels/Help';
import { Status } from './panels/Status';
import { Stage } from './Stage';
import { current, isWalking } from './state/lesson';
import { celebration } from './state/moments';
import { arrangement } from './state/pane';
import { isComparing } from './state/picture';
import { isMarking } from './state/playing';
import { isSurveying } from './state/setting';
import { game, isEditing, isPaused, settings, size, snapshot } from './state/snapshot';

export function Game(): JSX.Element | null {
  if (!snapshot.value) return null;
  const { kind, side, stageWidth, stageHeight, controls, keyRows } = arrangement.value;
  const isCelebrating = celebration.shown.value === true && !prefersStillness();
  const isPlaying = game.value?.outcome === 'playing' && !isPaused.value;
  const isDrawing = isEditing.value && size.value > 0;
  const states = {
    [kind]: size.value > 0,
    boardless: size.value === 0,
    editing: isEditing.value,
    comparing: isComparing.value,
    surveying: isSurveying.value,
    marking: isPlaying && isMarking.value,
    paused: isPaused.value,
    teaching: current.value !== undefined,
    walking: isWalking.value,
    won: game.value?.outcome === 'won' && !isWalking.value,
    celebrating: isCelebrating,
  };
  const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? name : []));
  const lengths = {
    '--side': `${side}px`,
    '--stage-width': `${stageWidth}px`,
    '--stage-height': `${stageHeight}px`,
    '--controls': `${controls}px`,
    '--key-rows': keyRows,
  };
  const tools = isDrawing ? <EditTools /> : game.value && <PlayTools />;
  return (
    <main class={['game', ...classes].join(' ')} style={lengths}>
      <Header>{kind === 'tight' && tools}</Header>
      {size.value > 0 && <Stage />}
      <div class="dock">
        {tools && (
          <div class="pad">
            {isDrawing ? <EditKeys /> : <PlayKeys />}
            {kind !== 'tight' && tools}
          </div>
        )}
        <div class="aside">
          {!isPaused.value && !current.value && <FullClue />}
          {isPlaying && !current.value && settings.value.showCombinations && <Combinations />}
          <Status />
        </div>
      </div>
      {isHelpOpen.value && <Help />}
      {isCelebrating && <Confetti />}
    </main>
  );
}
