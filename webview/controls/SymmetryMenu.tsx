import type { JSX } from 'preact';
import { SYMMETRIES, SYMMETRY_NAMES } from '../../src/core/puzzle/symmetry';
import { capitalised } from '../../src/core/puzzle/words';
import { symmetry } from '../state/drawing';
import { Icon } from './Button';
import { Item, Popover } from './Popover';

/** The symmetry that drawing keeps. Its face names the one in force. */
export function SymmetryMenu(): JSX.Element {
  const kept = symmetry.value && SYMMETRY_NAMES[symmetry.value];
  return (
    <Popover
      name={kept ? `Symmetry: ${kept}` : 'Symmetry'}
      face={
        <span class={kept ? 'symmetry kept' : 'symmetry'}>
          <Icon name="mirror" />
          <span class="word">{capitalised(kept ?? 'symmetry')}</span>
        </span>
      }
    >
      <div class="group">
        {[undefined, ...SYMMETRIES].map((each) => (
          <Item
            icon={each === symmetry.value ? 'check' : 'blank'}
            onPress={() => (symmetry.value = each)}
          >
            {each ? capitalised(SYMMETRY_NAMES[each]) : 'No symmetry'}
          </Item>
        ))}
      </div>
    </Popover>
  );
}
