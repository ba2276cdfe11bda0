import { computed, signal } from '@preact/signals';
import { arrange, type Pane } from '../arrangement';
import { size } from './snapshot';

const measure = (): Pane => ({ width: window.innerWidth, height: window.innerHeight });
const pane = signal(measure());
window.addEventListener('resize', () => (pane.value = measure()));

export const arrangement = computed(() => arrange(pane.value, size.value));
export const cellPixels = computed(() => arrangement.value.side / size.value);
export const isScrolling = computed(() => {
  const { side, stageWidth, stageHeight } = arrangement.value;
  return side > stageWidth || side > stageHeight;
});
