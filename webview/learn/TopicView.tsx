import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Topic } from '../../src/core/learn/course';
import { hasDigit } from '../../src/core/puzzle/digitSet';
import { upTo } from '../../src/core/puzzle/grid';
import type { Pane } from '../arrangement';
import { Button, Icon } from '../controls/Button';
import { BeatView } from '../lesson/BeatView';
import { cardOf, type Card } from './card';
import { digitsOnOffer, isOver, makeMove } from './drilling';
import { fitBoard } from './fit';
import { Stars } from './Stars';
import { beats, open, playPuzzle, showCourse, turnBeat, type InDrill, type Screen } from './state';
import { positionOf, TopicBoard } from './TopicBoard';

type InTopic = Exclude<Screen, { kind: 'course' }>;

const USUAL_SIZE = 5;
const measure = (): Pane => ({ width: window.innerWidth, height: window.innerHeight });
const pane = signal(measure());
window.addEventListener('resize', () => (pane.value = measure()));

export function TopicView({ now, topic }: { now: InTopic; topic: Topic }): JSX.Element {
  const card = cardOf(now, topic);
  const shown = now.kind === 'waiting' ? now.before : now;
  const size = shown ? Math.sqrt(positionOf(shown).digits.length) : USUAL_SIZE;
  const { kind, side, width, height } = fitBoard(pane.value, size);
  const lengths = {
    '--side': `${side}px`,
    '--stage-width': `${width}px`,
    '--stage-height': `${height}px`,
  };
  const page = useRef<HTMLElement>(null);
  // The keys must work after the control that had the focus has gone.
  useLayoutEffect(() => {
    const isLost = document.activeElement?.matches('body, :disabled, .cell:not(.cursor)');
    const isAsking = now.kind === 'drill' && !now.reply;
    const target = page.current?.querySelector<HTMLElement>(isAsking ? '.cursor' : '.primary');
    if (isLost && document.hasFocus()) target?.focus({ preventScroll: true });
  });
  return (
    <main ref={page} class={`topic ${kind} in-${now.kind} ${topic.level}`} style={lengths}>
      <TopicHeader now={now} topic={topic} />
      <div class="stage">
        {shown && (
          <TopicBoard
            now={shown}
            beat={card.beat}
            side={side}
            isScrolling={side > Math.min(width, height)}
          />
        )}
      </div>
      <div class="side">
        <CardView now={now} card={card} />
        {now.kind === 'drill' && !isOver(now) && (
          <DrillKeys now={now} size={size} strikes={topic.task?.move === 'strike'} />
        )}
      </div>
    </main>
  );
}

function TopicHeader({ now, topic }: { now: InTopic; topic: Topic }): JSX.Element {
  const isLesson = (now.kind === 'waiting' ? now.part : now.kind) === 'lesson';
  const tool = (icon: string, word: string, tip: string, take: () => void): JSX.Element => (
    <button key={word} type="button" class="quiet" title={tip} onClick={take}>
      <Icon name={icon} />
      <span class="word">{word}</span>
    </button>
  );
  return (
    <header>
      <button
        type="button"
        class="quiet"
        aria-label="All topics"
        title="All topics (Escape)"
        onClick={showCourse}
      >
        <Icon name="arrow-left" />
      </button>
      <h1>{topic.name}</h1>
      <Stars topic={topic} />
      <span class="spacer" />
      {topic.task &&
        (isLesson
          ? tool('target', 'Drills', 'Skip to the drills', () => open(topic.id, 'drill'))
          : tool('book', 'Lesson', 'Read the lesson again', () => open(topic.id, 'lesson')))}
      {topic.task &&
        tool('play', 'Puzzle', 'Play a whole puzzle that uses this', () => playPuzzle(topic))}
    </header>
  );
}

function CardView({ now, card }: { now: InTopic; card: Card }): JSX.Element {
  const { tone, heading, text, beat, note, primary, secondary } = card;
  const [index, count] = ['index' in now ? now.index : 0, beats.value.length];
  const turn = (by: number, name: string, icon: string): JSX.Element => (
    <button
      type="button"
      class="quiet"
      aria-label={name}
      title={name}
      disabled={!beats.value[index + by]}
      onClick={() => turnBeat(by)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class={`card ${tone}`}>
      <div role="status" tabIndex={0}>
        {heading && <h2>{heading}</h2>}
        {text && <p>{text}</p>}
        {beat && <BeatView beat={beat} />}
        {note && <p class="note">{note}</p>}
      </div>
      <div class="offers">
        {count > 1 && (
          <span class="pager">
            {turn(-1, 'Back', 'chevron-left')}
            <span class="note">
              {index + 1} of {count}
            </span>
            {tone !== 'plain' && turn(1, 'Read on', 'chevron-right')}
          </span>
        )}
        {secondary && (
          <Button class="secondary" onPress={secondary.take}>
            {secondary.text}
          </Button>
        )}
        {primary && (
          <button type="button" class="primary" onClick={primary.take}>
            {primary.text}
          </button>
        )}
      </div>
    </div>
  );
}

function DrillKeys({
  now,
  size,
  strikes,
}: {
  now: InDrill;
  size: number;
  strikes: boolean;
}): JSX.Element {
  const offered = digitsOnOffer(now);
  return (
    <div
      class={strikes ? 'keypad striking' : 'keypad'}
      style={{ '--keys': size }}
      role="group"
      aria-label={strikes ? 'Strike a candidate' : 'Digits'}
    >
      {upTo(size).map((index) => (
        <Button disabled={!hasDigit(offered, index + 1)} onPress={() => makeMove(index + 1)}>
          {index + 1}
        </Button>
      ))}
    </div>
  );
}
