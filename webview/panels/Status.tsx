import type { JSX } from 'preact';
import { Button } from '../controls/Button';
import { host } from '../host';
import { game } from '../state/snapshot';
import { Faults } from './Faults';
import { currentReport } from './report';

/** Arithmetic such as "1 + 5 = 6", which is easier to read on one line. */
const WORKING = /(\d+(?: [+−×÷=] \d+)+[.,]?)/;

export function Status(): JSX.Element {
  const { tone, title, lines, faults, offers = [], place, close } = currentReport();
  return (
    <div class={`status ${tone}`}>
      <div role="status">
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
