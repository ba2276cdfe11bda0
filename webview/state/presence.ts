import { computed, effect, signal } from '@preact/signals';
import { host } from '../host';
import { isWalking } from './lesson';
import { snapshot } from './snapshot';

const REPORT_MS = 1000;

const isUncovered = signal(false);
const isWindowShown = signal(!document.hidden);
const isInView = computed(
  () => snapshot.value !== undefined && isUncovered.value && isWindowShown.value,
);

/**
 * Tells the host each second that the player can see the grid. The clock counts only the time
 * between such reports, so it stops when the machine sleeps, even if the host runs on another.
 */
export function reportPresence(): void {
  document.addEventListener('visibilitychange', () => (isWindowShown.value = !document.hidden));
  // Behind a maximised editor group or panel the page lives on, but has no area on the screen.
  const observer = new IntersectionObserver(
    (entries) => {
      const { width = 0, height = 0 } = entries.at(-1)?.intersectionRect ?? {};
      isUncovered.value = width > 0 && height > 0;
    },
    { threshold: [0, 0.001] },
  );
  // A page that grows from nothing crosses no threshold, so it is looked at afresh.
  new ResizeObserver(() => {
    observer.disconnect();
    observer.observe(document.documentElement);
  }).observe(document.documentElement);
  effect(() => {
    const presence = { isInView: isInView.value, isWalking: isWalking.value };
    const report = (): void => host.send({ type: 'presence', ...presence });
    report();
    const reporter = presence.isInView ? window.setInterval(report, REPORT_MS) : undefined;
    return () => window.clearInterval(reporter);
  });
}
