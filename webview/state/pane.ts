import { computed, signal } from '@preact/signals';
import { arrange, arrangeWithPicture, type Pane } from '../arrangement';
import { smallestCell } from '../board/marks';
import { host } from '../host';
import { isComparing } from './picture';
import { hidesSigns, isEditing, rules, size } from './snapshot';

const measure = (): Pane => ({ width: window.innerWidth, height: window.innerHeight });
const pane = signal(measure());
window.addEventListener('resize', () => (pane.value = measure()));

/** The digits, Erase, and one for a hidden sign. */
export const keyCount = computed(() => size.value + 1 + Number(hidesSigns.value));
export const arrangement = computed(() =>
  (isComparing.value ? arrangeWithPicture : arrange)(pane.value, {
    size: size.value,
    smallestCell: smallestCell(rules.value),
    keys: keyCount.value,
    isForTouch: host.isForTouch,
    isEditing: isEditing.value,
  }),
);
export const cellPixels = computed(() => arrangement.value.side / size.value);
export const isScrolling = computed(() => {
  const { side, stageWidth, stageHeight } = arrangement.value;
  return side > stageWidth || side > stageHeight;
});
