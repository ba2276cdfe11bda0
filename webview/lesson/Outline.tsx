import type { JSX } from 'preact';
import { Icon } from '../controls/Button';
import { Item, Popover } from '../controls/Popover';
import type { Heading } from './slides';

interface OutlineProps {
  readonly headings: readonly Heading[];
  readonly slide: number;
  /** "2 of 5" */
  readonly place: string;
  readonly onJump: (slide: number) => void;
}

export function Outline({ headings, slide, place, onJump }: OutlineProps): JSX.Element {
  const here = headings
    .flatMap((heading) => heading.folded ?? heading)
    .findLast((heading) => heading.slide <= slide);
  const item =
    (icon: string) =>
    (heading: Heading): JSX.Element => (
      <Item icon={heading === here ? 'arrow-right' : icon} onPress={() => onJump(heading.slide)}>
        {heading.text}
      </Item>
    );
  return (
    <Popover
      name={`Outline, at ${place}`}
      face={
        <>
          <Icon name="list-unordered" />
          <span class="place">{place}</span>
        </>
      }
    >
      <div class="group outline-list">
        {headings.map((heading) =>
          heading.folded ? (
            <details open={here && heading.folded.includes(here)}>
              <summary class="item">
                <Icon name="chevron-down" />
                {heading.text}
              </summary>
              <div class="group">{heading.folded.map(item('blank'))}</div>
            </details>
          ) : (
            item('star-full')(heading)
          ),
        )}
      </div>
    </Popover>
  );
}
