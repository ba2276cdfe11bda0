import type { ComponentChildren, JSX } from 'preact';

interface Props {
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

/** A click leaves the focus on the grid, so that mouse and keys can be mixed. */
export function Button({
  onPress,
  icon,
  name,
  tip = name,
  pressed,
  children,
  ...rest
}: Props): JSX.Element {
  return (
    <button
      type="button"
      {...rest}
      title={tip}
      aria-label={name}
      aria-pressed={pressed}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function Icon({ name }: { name: string }): JSX.Element {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}
