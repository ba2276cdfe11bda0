/** Never takes the focus from another editor, or from an open menu. */
export function focusCursor(): void {
  if (document.hasFocus()) takeFocus();
}

/** After a click in the page, which may have come while another editor had the focus. */
export function takeFocus(): void {
  if (isCovered()) return;
  document.querySelector<HTMLElement>('.cell.cursor')?.focus({ preventScroll: true });
}

/** Whether a menu or a dialog has the keys. */
export function isCovered(): boolean {
  return document.querySelector(':popover-open, dialog[open]') !== null;
}
