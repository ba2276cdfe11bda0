import type { JSX } from 'preact';
import { fillMarks } from '../../src/core/game/action';
import { FONT_SIZES, type Settings } from '../../src/protocol/settings';
import type { ViewCommand } from '../../src/protocol/toHost';
import { capitalised } from '../../src/core/puzzle/words';
import { canRun, host, run } from '../host';
import { isHelpOpen } from '../panels/Help';
import { act } from '../state/playing';
import { cursorCage } from '../state/selection';
import { board, configure, draft, game, isEditing, settings } from '../state/snapshot';
import { Button, Icon } from './Button';
import { Item, Popover } from './Popover';

export function NewMenu(): JSX.Element {
  return (
    <Popover
      name="New puzzle"
      face={
        <>
          <Icon name="add" />
          New
        </>
      }
    >
      <div class="group">
        {command('another', 'refresh', 'Another like this')}
        {command('generate', 'settings', 'Generate…')}
        {command('daily', 'calendar', "Today's puzzle")}
        {command('continue', 'history', 'Continue a game…')}
      </div>
      <div class="group">
        {command('loadFile', 'folder-opened', 'Load from file…')}
        {command('loadText', 'clippy', 'Load from text…')}
        {command('newPuzzle', 'edit', 'Draw your own…')}
      </div>
    </Popover>
  );
}

export function MoreMenu(): JSX.Element {
  const line = cursorCage.value?.span.line ?? 0;
  return (
    <Popover name="More" face={<Icon name="ellipsis" />}>
      {game.value && (
        <div class="group">
          <Item icon="symbol-numeric" onPress={() => act(fillMarks(board.value))}>
            Fill marks
          </Item>
          {command('checkpoint', 'bookmark', 'Set checkpoint')}
          {command(
            'returnToCheckpoint',
            'reply',
            'Back to checkpoint',
            game.value.checkpoints === 0,
          )}
          {command('rewind', 'debug-reverse-continue', 'Rewind to before an error')}
          {command('clear', 'clear-all', 'Clear…')}
          {command('restart', 'debug-restart', 'Restart…')}
          {command('walkThrough', 'mortar-board', 'Walk through the solution')}
          {command('solve', 'check-all', 'Solve')}
        </div>
      )}
      <div class="group">
        {game.value && toggle('showMistakes', 'Show mistakes')}
        {game.value && toggle('showCombinations', "Show the cage's digit sets")}
        {game.value && toggle('showTimer', 'Show timer')}
        {game.value && toggle('tidyMarks', 'Tidy marks after a digit')}
        <FontSizes />
      </div>
      <div class="group">
        {command('saveAs', 'save', 'Save puzzle as…')}
        {command('print', 'file-pdf', 'Print…', !draft.value.puzzle)}
        {!isEditing.value && command('edit', 'edit', 'Edit cages')}
        <Item icon="go-to-file" onPress={() => host.send({ type: 'showLine', line })}>
          Show this cage's line
        </Item>
        {command('statistics', 'graph', 'Statistics')}
        <Item icon="question" onPress={() => (isHelpOpen.value = true)}>
          Keys and rules
        </Item>
      </div>
    </Popover>
  );
}

function command(
  name: ViewCommand,
  icon: string,
  text: string,
  disabled = false,
): JSX.Element | null {
  if (!canRun(name)) return null;
  return (
    <Item icon={icon} onPress={() => run(name)} disabled={disabled}>
      {text}
    </Item>
  );
}

function toggle(name: Exclude<keyof Settings, 'fontSize'>, text: string): JSX.Element {
  const isOn = settings.value[name];
  return (
    <Button
      class="item"
      icon={isOn ? 'check' : 'blank'}
      pressed={isOn}
      onPress={() => configure({ [name]: !isOn })}
    >
      {text}
    </Button>
  );
}

function FontSizes(): JSX.Element {
  return (
    <div class="fonts" role="group" aria-label="Font size">
      <Icon name="text-size" />
      {FONT_SIZES.map((fontSize) => (
        <Button
          name={`${capitalised(fontSize)} font`}
          pressed={settings.value.fontSize === fontSize}
          onPress={() => configure({ fontSize })}
        >
          {capitalised(fontSize)}
        </Button>
      ))}
    </div>
  );
}
