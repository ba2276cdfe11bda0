import type { ComponentChildren, JSX } from 'preact';
import { takeFocus } from '../focus';

export interface ButtonProps {
  readonly onPress: () => void;
  readonly class?: string;
  /** A codicon's name. */
  readonly icon?: string;
  /** The name of a button that shows no words. */
  readonly name?: string;
  readonly tip?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly children?: ComponentChildren;
}

/** A click gives the focus to the grid, so that mouse and keys can be mixed. */
export function Button({
  onPress,
  icon,
  name,
  tip = name,
  pressed,
  children,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      {...rest}
      title={tip}
      aria-label={name}
      aria-pressed={pressed}
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ detail: clicks }) => {
        if (clicks > 0) takeFocus();
        onPress();
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function Icon({ name }: { name: string }): JSX.Element {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

/** The codicons have none. */
export function Backspace(): JSX.Element {
  return (
    <svg class="backspace" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M9 5.5h10.5a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H9L2.5 12zM11.5 9.5l5 5m0-5l-5 5" />
    </svg>
  );
}
