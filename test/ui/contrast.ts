import assert from 'node:assert/strict';
import axe from 'axe-core';

export async function assertAccessible({ frame }) {
  await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate('axe.run()');
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.deepEqual(await faintTexts({ frame }), []);
}

/**
 * The texts in the page with less than 4.5:1 against what lies behind them. axe passes over the
 * board's texts, which are hidden from screen readers and lie under the walls.
 */
export function faintTexts(grid) {
  return grid.frame.evaluate(`(() => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    function luminance(layers) {
      for (const colour of layers) {
        canvas.fillStyle = colour;
        canvas.fillRect(0, 0, 1, 1);
      }
      const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((part) =>
        part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    }
    function layersOf(element) {
      if (!element) return [];
      const { backgroundColor, backgroundImage } = getComputedStyle(element);
      const stripe = element.matches('.flagged') ? /color\\(.*?\\)/.exec(backgroundImage) : [];
      return [...layersOf(element.parentElement), backgroundColor, ...stripe];
    }
    return [...document.querySelectorAll('main *')]
      .filter((element) => [...element.childNodes].some((node) => node.nodeValue?.trim()))
      .filter((element) => element.checkVisibility() && !element.closest(':disabled'))
      .flatMap((element) => {
        const paper = luminance(layersOf(element));
        const ink = luminance([getComputedStyle(element).color]);
        const ratio = Math.max(paper / ink, ink / paper);
        return ratio < 4.5 ? element.closest('[class]').className + ' in ' + element.parentElement.className + ': ' + ratio.toFixed(2) : [];
      });
  })()`);
}
