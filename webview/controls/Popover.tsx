import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { focusCursor } from '../focus';
import { Icon } from './Button';

interface PopoverProps {
  readonly name: string;
  readonly face: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A popover of plain buttons. The browser closes it on Escape and on a click elsewhere. */
export function Popover({ name, face, children }: PopoverProps): JSX.Element {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);

  function place({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { right = 0, bottom = 0 } = opener.current?.getBoundingClientRect() ?? {};
    // From the lower half of the pane there is no room below.
    currentTarget.style.setProperty(
      '--top',
      `${bottom > window.innerHeight / 2 ? 6 : bottom + 4}px`,
    );
    currentTarget.style.setProperty('--right', `${document.documentElement.clientWidth - right}px`);
  }

  return (
    <>
      <button
        type="button"
        class="quiet"
        ref={opener}
        popoverTarget={id}
        aria-label={name}
        title={name}
      >
        {face}
      </button>
      <div
        id={id}
        popover="auto"
        class="menu"
        role="group"
        aria-label={name}
        onBeforeToggle={place}
        onToggle={({ newState, currentTarget }) =>
          newState === 'open' ? buttonsOf(currentTarget)[0].focus() : focusCursor()
        }
        onKeyDown={stepThrough}
      >
        {children}
      </div>
    </>
  );
}

interface ItemProps {
  readonly icon: string;
  readonly onPress: () => void;
  readonly disabled?: boolean;
  readonly children: string;
}

export function Item({ icon, onPress, disabled, children }: ItemProps): JSX.Element {
  function press({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
    focusCursor();
    onPress();
  }
  return (
    <button type="button" class="item" disabled={disabled} onClick={press}>
      <Icon name={icon} />
      {children}
    </button>
  );
}

interface SectionProps {
  readonly icon: string;
  readonly name: string;
  /** What it holds, in a few words. */
  readonly gist: string;
  readonly children: ComponentChildren;
}

/** One section of a menu is open at a time, and is still open when the menu is opened again. */
export function Section({ icon, name, gist, children }: SectionProps): JSX.Element {
  return (
    <details name="section">
      <summary class="item">
        <Icon name={icon} />
        <span>
          {name} <small>{gist}</small>
        </span>
        <Icon name="chevron-down" />
      </summary>
      <div class="group">{children}</div>
    </details>
  );
}

function buttonsOf(menu: HTMLElement): HTMLElement[] {
  const all = [...menu.querySelectorAll<HTMLElement>('summary, button:enabled')];
  return all.filter(
    (control) => control.localName === 'summary' || !control.closest('details:not([open])'),
  );
}

function stepThrough(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const buttons = buttonsOf(event.currentTarget);
  const at = buttons.findIndex((button) => button === document.activeElement);
  buttons.at((at + (event.key === 'ArrowDown' ? 1 : -1)) % buttons.length)?.focus();
}
