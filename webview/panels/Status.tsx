import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../controls/Button';
import { host } from '../host';
import { BeatView } from '../lesson/BeatView';
import { Outline } from '../lesson/Outline';
import { current, jumpTo } from '../state/lesson';
import { arrangement } from '../state/pane';
import { game } from '../state/snapshot';
import { Faults } from './Faults';
import { currentReport } from './report';
import { Sentence } from './Sentence';

export function Status(): JSX.Element {
  const { tone, title, lines, beat, faults, offers = [], place, close } = currentReport();
  const text = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);
  // A text that scrolls must start at its top, and be within reach of the keyboard.
  useLayoutEffect(() => {
    if (!text.current) return;
    text.current.scrollTop = 0;
    setOverflows(text.current.scrollHeight > text.current.clientHeight);
  }, [[title, ...lines, beat?.text, faults?.length].join(), arrangement.value]);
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
          <Sentence text={line} />
        ))}
        {beat && <BeatView beat={beat} />}
        {faults && (
          <Faults
            faults={faults}
            onJump={({ span }) => host.send({ type: 'showLine', line: span.line })}
          />
        )}
      </div>
      {offers.length > 0 && (
        <div class="offers">
          {offers.map(({ text, icon, take, primary, disabled }) => (
            <Button
              class={primary ? 'primary' : 'secondary'}
              icon={icon}
              tip={icon && text}
              disabled={disabled}
              onPress={take}
            >
              {icon ? <span class="word">{text}</span> : text}
            </Button>
          ))}
        </div>
      )}
      {place && (
        <div class="corner">
          {current.value?.lesson.outline ? (
            <Outline
              headings={current.value.lesson.outline}
              slide={current.value.index}
              place={place}
              onJump={jumpTo}
            />
          ) : (
            <span class="place">{place}</span>
          )}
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
