import type { Frame, Locator } from 'playwright-core';
import type { Workbench } from './workbench';

/** An open grid, used as a person would. */
export class GridPage {
  readonly cells: Locator;
  readonly status: Locator;

  constructor(readonly frame: Frame) {
    this.cells = frame.getByRole('gridcell');
    this.status = frame.getByRole('status');
  }

  /** The grid in sight, once it has this many cells a side. */
  static async in(code: Workbench, size = 2): Promise<GridPage> {
    return new GridPage(await code.webview(`.game [data-cell="${size * size - 1}"]`));
  }

  button(name: string): Locator {
    return this.frame.getByRole('button', { name, exact: true });
  }

  /** Chooses from one of the two menus. */
  async choose(menu: 'New puzzle' | 'More', item: string): Promise<void> {
    await this.button(menu).click();
    const control = this.frame.locator(`button:text-is("${item}"), button[aria-label="${item}"]`);
    const closed = this.frame.locator('details:not([open])', { has: control });
    if (await closed.count()) await closed.locator('summary').click();
    await this.frame.locator(':popover-open').locator(control).click();
    // A setting leaves the menu open.
    if (await this.frame.locator(':popover-open').count()) await this.keys('Escape');
  }

  /** Presses keys, which spaces separate. */
  async keys(keys: string): Promise<void> {
    for (const key of keys.split(' ')) await this.frame.page().keyboard.press(key);
  }

  /** Clicks a cell, counted from 1, and then presses any keys. */
  async at(cell: number, keys?: string): Promise<void> {
    await this.cells.nth(cell - 1).click();
    if (keys) await this.keys(keys);
  }

  /** Drags through these cells, counted from 1, with one jump of the mouse to each. */
  async drag(cells: readonly number[]): Promise<void> {
    const { mouse } = this.frame.page();
    for (const [index, cell] of cells.entries()) {
      const { x = 0, y = 0, width = 0 } = (await this.cells.nth(cell - 1).boundingBox()) ?? {};
      await mouse.move(x + width / 2, y + width / 2);
      if (index === 0) await mouse.down();
    }
    await mouse.up();
  }

  /** Types rows such as "12./3.1", from the first cell, where the cursor must be. */
  async type(rows: string): Promise<void> {
    const keys = rows.split('/').map((row) => [...row].join(' ArrowRight '));
    await this.keys(keys.join(' ArrowDown Home ').replace(/\. | \.$/g, ''));
  }

  /** What a screen reader says of each cell. */
  names(): Promise<string[]> {
    return this.cells
      .getByRole('img')
      .evaluateAll((faces) => faces.map((face) => face.ariaLabel ?? ''));
  }

  /** The digits, as "12./3.1". */
  async rows(): Promise<string> {
    const digits = (await this.names()).map((name) => name.split(', ')[2].replace('empty', '.'));
    return digits.join('').replace(new RegExp(`.{${Math.sqrt(digits.length)}}(?!$)`, 'g'), '$&/');
  }

  async says(text: string | RegExp): Promise<void> {
    await this.status.filter({ hasText: text }).waitFor();
  }
}
