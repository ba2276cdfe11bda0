import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COURSE } from '../../src/core/learn/course';
import type { Progress } from '../../src/core/learn/progress';
import { isLearnt, suggestedTopic } from '../../src/core/learn/suggestion';
import { LEVELS, type Level } from '../../src/core/puzzle/level';
import { capitalised } from '../../src/core/puzzle/words';
import { Icon } from '../controls/Button';
import { Stars } from './Stars';
import { study } from './state';

const GISTS: Record<Level, string> = {
  easy: 'One cage or one line at a time',
  medium: 'Candidates, and how to strike them',
  hard: 'Totals, products and counting',
  expert: 'Wings, fish and chains',
  extreme: 'When nothing else works',
};

export function CourseView({ progress }: { progress: Progress }): JSX.Element {
  const suggested = suggestedTopic(progress);
  const isComplete = isLearnt(progress, suggested);
  const isBegun = progress.some(({ topic }) => topic === suggested.id);
  const start = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (document.hasFocus() && start.current?.focus()), []);
  return (
    <main class="course">
      <h1>Learn MathDoku</h1>
      <section class="next" aria-labelledby="next">
        <div>
          <p class="note">
            {isComplete
              ? 'You have learnt it all. Keep it fresh'
              : progress.length > 0
                ? 'Up next'
                : 'Begin here'}
          </p>
          <h2 id="next">{suggested.name}</h2>
          <p>{suggested.idea[0]}</p>
        </div>
        <button type="button" class="primary" ref={start} onClick={() => study(suggested)}>
          {isComplete ? 'Practise' : isBegun ? 'Continue' : 'Start'}
          <Icon name="arrow-right" />
        </button>
      </section>
      {LEVELS.map((level) => {
        const topics = COURSE.filter((topic) => topic.level === level);
        const learnt = topics.filter((topic) => isLearnt(progress, topic)).length;
        return (
          <details open={level === suggested.level}>
            <summary>
              <Icon name="chevron-right" />
              <b>{capitalised(level)}</b>
              <span class="note gist">{GISTS[level]}</span>
              <span class="note">
                {learnt} of {topics.length}
              </span>
              <span class="meter" style={{ '--share': learnt / topics.length }} />
            </summary>
            <div class="topics">
              {topics.map((topic) => (
                <button
                  type="button"
                  class={topic === suggested ? 'suggested' : undefined}
                  onClick={() => study(topic)}
                >
                  <span>
                    {topic.name} {topic.isRare && <small class="note">rare</small>}
                  </span>
                  <Stars topic={topic} />
                </button>
              ))}
            </div>
          </details>
        );
      })}
    </main>
  );
}
