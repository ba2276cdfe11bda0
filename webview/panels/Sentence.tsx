import type { JSX } from 'preact';

/** Arithmetic such as "1 + 5 = 6", which is easier to read on one line. */
const WORKING = /(\(?\d+(?: [+−×÷=] \d+)+\)?[.,]?)/;

export function Sentence({ text }: { text: string }): JSX.Element {
  return (
    <p>
      {text
        .split(WORKING)
        .map((part, index) => (index % 2 ? <span class="working">{part}</span> : part))}
    </p>
  );
}
