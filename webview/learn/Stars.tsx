import type { JSX } from 'preact';
import type { Topic } from '../../src/core/learn/course';
import { DRILLS_TO_LEARN, isLearnt, progressIn } from '../../src/core/learn/suggestion';
import { upTo } from '../../src/core/puzzle/grid';
import { counted } from '../../src/core/puzzle/words';
import { Icon } from '../controls/Button';
import { progress } from './state';

/** One for each drill that a topic takes to learn. The rules have one, for reading them. */
export function Stars({ topic }: { topic: Topic }): JSX.Element {
  const known = progress.value ?? [];
  const count = topic.task ? DRILLS_TO_LEARN : 1;
  const earned = isLearnt(known, topic) ? count : progressIn(known, topic).right;
  return (
    <span class="stars" role="img" aria-label={`${earned} of ${counted(count, 'star')}`}>
      {upTo(count).map((star) => (
        <Icon name={star < earned ? 'star-full' : 'star-empty'} />
      ))}
    </span>
  );
}
