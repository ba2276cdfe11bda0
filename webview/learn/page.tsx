import { render, type JSX } from 'preact';
import { focusCursor } from '../focus';
import { CourseView } from './CourseView';
import { onKeyDown } from './keys';
import { connect, progress, screen, topic } from './state';
import { TopicView } from './TopicView';

function LearnView(): JSX.Element | undefined {
  const now = screen.value;
  if (now.kind !== 'course' && topic.value) return <TopicView now={now} topic={topic.value} />;
  return progress.value && <CourseView progress={progress.value} />;
}

connect();
window.addEventListener('keydown', onKeyDown);
window.addEventListener('focus', () => {
  if (document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  focusCursor();
});
render(<LearnView />, document.body);
