import type { JSX } from 'preact';
import { capitalised } from '../../src/core/puzzle/words';
import { FONT_SIZES, type Settings } from '../../src/protocol/settings';
import type { ViewCommand } from '../../src/protocol/toHost';
import { canRun, host, run } from '../host';
import { isHelpOpen } from '../panels/Help';
import { cursorCage } from '../state/selection';
import { configure, draft, game, isEditing, settings } from '../state/snapshot';
import { Button, Icon } from './Button';
import { Item, Popover, Section } from './Popover';

export function NewMenu(): JSX.Element {
  return (
    <Popover
      name="New puzzle"
      face={
        <>
          <Icon name="add" />
          <span class="word">New</span>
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
        {command('loadPicture', 'device-camera', 'Load from picture…')}
        {command('loadFile', 'folder-opened', 'Load from file…')}
        {command('loadText', 'clippy', 'Load from text…')}
        {command('newPuzzle', 'edit', 'Draw your own…')}
      </div>
    </Popover>
  );
}

export function MoreMenu(): JSX.Element {
  return (
    <Popover name="More" face={<Icon name="ellipsis" />}>
      <div class="group">
        {game.value && <GameSections hasCheckpoint={game.value.checkpoints > 0} />}
        {canRun('saveAs') && <PuzzleSection />}
        <Section icon="settings-gear" name="Options" gist="Font size, mistakes, timer">
          <FontSizes />
          {game.value && toggle('showMistakes', 'Show mistakes')}
          {game.value && toggle('showTimer', 'Show timer')}
          {game.value && toggle('tidyMarks', 'Tidy marks after a digit')}
        </Section>
      </div>
      <div class="group">
        {command('learn', 'mortar-board', 'Learn…')}
        {command('statistics', 'graph', 'Statistics')}
        <Item icon="question" onPress={() => (isHelpOpen.value = true)}>
          Keys and rules
        </Item>
      </div>
    </Popover>
  );
}

function GameSections({ hasCheckpoint }: { hasCheckpoint: boolean }): JSX.Element {
  return (
    <>
      <Section
        icon="symbol-numeric"
        name="Marks"
        gist={canRun('fillMarksFromCages') ? 'Fill marks, see digit sets' : 'Fill marks'}
      >
        {command('fillMarks', 'symbol-numeric', 'Fill marks')}
        {command('fillMarksFromCages', 'filter', 'Fill marks from the cages')}
        {command('enterLoneMarks', 'arrow-up', 'Turn lone marks into digits')}
        {canRun('fillMarksFromCages') && toggle('showCombinations', "Show the cage's digit sets")}
      </Section>
      <Section icon="bookmark" name="Go back" gist="Checkpoints, clear, restart">
        {command('checkpoint', 'bookmark', 'Set checkpoint')}
        {command('returnToCheckpoint', 'reply', 'Back to checkpoint', !hasCheckpoint)}
        {command('clear', 'clear-all', 'Clear…')}
        {command('restart', 'debug-restart', 'Restart…')}
      </Section>
      {canRun('solve') && (
        <Section icon="mortar-board" name="Stuck?" gist="Walk through, review, solve">
          {command('walkThrough', 'mortar-board', 'Walk through the solution')}
          {command('rewind', 'debug-reverse-continue', 'Rewind to before an error')}
          {command('review', 'history', 'Review my game')}
          {command('solve', 'check-all', 'Solve')}
        </Section>
      )}
    </>
  );
}

function PuzzleSection(): JSX.Element {
  const showLine = (): void =>
    host.send({ type: 'showLine', line: cursorCage.value?.span.line ?? 0 });
  return (
    <Section icon="file" name="This puzzle" gist="Save, print, share, edit">
      {command('saveAs', 'save', 'Save puzzle as…')}
      {command('print', 'file-pdf', 'Print…', !draft.value.puzzle)}
      {command('exportPage', 'device-mobile', 'Export as playable page…', !draft.value.puzzle)}
      {!isEditing.value && command('edit', 'edit', 'Edit cages')}
      <Item icon="go-to-file" onPress={showLine}>
        Show this cage's line
      </Item>
    </Section>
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
