import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../controls/Button';
import { host } from '../host';
import { arrangement } from '../state/pane';
import { game } from '../state/snapshot';
import { Faults } from './Faults';
import { currentReport } from './report';

/** Arithmetic such as "1 + 5 = 6", which is easier to read on one line. */
const WORKING = /(\d+(?: [+−×÷=] \d+)+[.,]?)/;

export function Status(): JSX.Element {
  const { tone, title, lines, faults, offers = [], place, close } = currentReport();
  const text = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);
  // A text that scrolls must start at its top, and be within reach of the keyboard.
  useLayoutEffect(() => {
    if (!text.current) return;
    text.current.scrollTop = 0;
    setOverflows(text.current.scrollHeight > text.current.clientHeight);
  }, [[title, ...lines, faults?.length].join(), arrangement.value]);
  return (
    <div class={`status ${tone}`}>
      <div role="status" ref={text} tabIndex={overflows ? 0 : undefined}>
        {game.value?.trouble !== undefined && (
          <p class="trouble">
            Your saved game cannot be read or saved just now. Play on: MathDoku keeps trying.
          </p>
        )}
        {title && <h2>{title}</h2>}
        {lines.map((line) => (
          <p>
            {line
              .split(WORKING)
              .map((part, index) => (index % 2 ? <span class="working">{part}</span> : part))}
          </p>
        ))}
        {faults && (
          <Faults
            faults={faults}
            onJump={({ span }) => host.send({ type: 'showLine', line: span.line })}
          />
        )}
      </div>
      {offers.length > 0 && (
        <div class="offers">
          {offers.map(({ text, take, primary, disabled }) => (
            <Button class={primary ? 'primary' : 'secondary'} disabled={disabled} onPress={take}>
              {text}
            </Button>
          ))}
          {place && <span class="place">{place}</span>}
        </div>
      )}
      {close && (
        <Button
          class="quiet close"
          icon="close"
          name="Close"
          tip="Close (Escape)"
          onPress={close}
        />
      )}
    </div>
  );
}
