/** Its cages are columns, so each long label has one cell's width to fit in. */
export const LONG_LABELS = [
  '181440x 1,10,19,28,37,46,55,64',
  ...[2, 3, 4, 5, 6, 7, 8, 9].map(
    (top) => `362880x ${Array.from({ length: 9 }, (_, row) => top + 9 * row)}`,
  ),
  '2 73',
].join('\n');

/** The cells in which a label, a digit or a mark touches another or leaves the cell. */
export function crowding(grid) {
  return grid.cells.evaluateAll((cells) =>
    cells.flatMap((cell, index) => {
      const outer = cell.getBoundingClientRect();
      const inks = [...cell.querySelectorAll('.label, .digit, .mark')].map((part) => {
        const range = document.createRange();
        range.selectNodeContents(part.firstChild);
        const { top, bottom, left } = range.getBoundingClientRect();
        range.selectNodeContents(part);
        // Digits stand about three quarters of the font's size tall, in the middle of their line.
        const half = parseFloat(getComputedStyle(part).fontSize) * 0.4;
        return {
          left,
          right: range.getBoundingClientRect().right,
          top: (top + bottom) / 2 - half,
          bottom: (top + bottom) / 2 + half,
        };
      });
      const spills = inks.some(
        (ink) =>
          ink.left < outer.left ||
          ink.right > outer.right ||
          ink.top < outer.top ||
          ink.bottom > outer.bottom,
      );
      const touches = inks.some((a, at) =>
        inks
          .slice(0, at)
          .some(
            (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
          ),
      );
      return spills || touches ? index + 1 : [];
    }),
  );
}
