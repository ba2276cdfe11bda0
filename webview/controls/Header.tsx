import type { ComponentChildren, JSX } from 'preact';
import { capitalised, sizeName } from '../../src/core/puzzle/words';
import { levelIn } from '../../src/core/setter/verdict';
import { canRun, run } from '../host';
import { isComparing } from '../state/picture';
import { game, isEditing, settings, size, snapshot, verdict } from '../state/snapshot';
import { Button, Icon } from './Button';
import { MoreMenu, NewMenu } from './menus';
import { SymmetryMenu } from './SymmetryMenu';
import { Timer } from './Timer';

export function Header({ children: tools }: { children: ComponentChildren }): JSX.Element {
  const level = levelIn(verdict.value);
  return (
    <header>
      {isEditing.value ? (
        <>
          <h1 class="editing">
            <Icon name="edit" />
            <span class="word">{isComparing.value ? 'Comparing' : 'Editing'}</span>
          </h1>
          {tools}
          {!isComparing.value && <SymmetryMenu />}
          <Button class="quiet" icon="play" tip="Leave Edit mode" onPress={() => run('play')}>
            Play
          </Button>
        </>
      ) : (
        <>
          {canRun('showList') && (
            <Button
              class="quiet"
              icon="chevron-left"
              name="All puzzles"
              onPress={() => run('showList')}
            />
          )}
          <h1>
            <span class="name">
              {snapshot.value?.title ?? (size.value > 0 ? sizeName(size.value) : 'MathDoku')}
            </span>{' '}
            <span class="level">{level && capitalised(level)}</span>
          </h1>
          {game.value && settings.value.showTimer && <Timer game={game.value} />}
          {tools}
          {canRun('generate') && <NewMenu />}
        </>
      )}
      <MoreMenu />
    </header>
  );
}
