import fs from 'node:fs';
import path from 'node:path';
import type { Frame, Locator, Page } from 'playwright-core';
import { startBrowser, type BrowserOptions } from './browser';
import { logIn, startServer, type Server, type ServerOptions } from './server';
import { until } from './until';

/** A real VS Code window, used as a person would. */
export class Workbench {
  readonly input: Locator;
  readonly rows: Locator;

  private constructor(
    readonly page: Page,
    readonly server: Server,
    readonly workspace: string,
  ) {
    this.input = page.locator('.quick-input-widget .quick-input-box input');
    this.rows = page.locator('.quick-input-list .monaco-list-row');
    // The browser's "Leave site?".
    page.on('dialog', (dialog) => void dialog.accept());
  }

  /** With an empty `workspace`, the window has no folder. */
  static async launch(
    workspace: string,
    options: ServerOptions & BrowserOptions,
  ): Promise<Workbench> {
    const settings = { 'workbench.editor.enablePreview': false, ...options.settings };
    const startingServer = startServer({ ...options, settings });
    const startingBrowser = startBrowser(options);
    try {
      const [server, browser] = await Promise.all([startingServer, startingBrowser]);
      await logIn(browser, server);
      return await new Workbench(await browser.newPage(), server, workspace).enter();
    } catch (error) {
      // Left running, either would keep the tests from ever ending.
      await Promise.allSettled([
        startingBrowser.then((browser) => browser.close()),
        startingServer.then((server) => server.stop()),
      ]);
      throw error;
    }
  }

  /** Another window of the same VS Code. */
  async openWindow(workspace: string): Promise<Workbench> {
    return new Workbench(await this.page.context().newPage(), this.server, workspace).enter();
  }

  async close(): Promise<void> {
    await this.page.context().close();
    await this.server.stop();
  }

  /** Clicks the quick pick's row that has exactly this label. */
  async pick(label: string): Promise<void> {
    await this.row(label).click();
  }

  /** Waits for a quick pick or an input box with this placeholder or prompt. */
  async question(text: string): Promise<void> {
    const widget = this.page.locator('.quick-input-widget');
    await widget
      .locator(`input[placeholder*="${text}"]`)
      .or(widget.locator('.quick-input-message', { hasText: text }))
      .waitFor();
  }

  /** Runs a command by its label in the palette. */
  async command(label: string): Promise<void> {
    await this.quickOpen(`>${label}`, label);
  }

  async openFile(file: string): Promise<void> {
    const name = path.basename(file);
    await this.quickOpen(path.resolve(this.workspace, file), name);
    const group = this.page.locator('.editor-group-container.active');
    await group.locator(`.tab.active[data-resource-name="${name}"]`).waitFor();
    // The tab comes before its editor, and keys typed in between are lost.
    await group
      .locator(`.monaco-editor.focused[data-uri$="${name}"], [id^="webview-editor-element"]`)
      .waitFor({ state: 'attached' });
  }

  async chooseTheme(name: string): Promise<void> {
    await this.command('Preferences: Color Theme');
    await this.question('Color Theme');
    await this.input.fill(name);
    await this.pick(name);
  }

  /** Answers an open or save dialog. */
  async choosePath(file: string): Promise<void> {
    await this.page.locator('.quick-input-action', { hasText: /OK|Load|Import/ }).waitFor();
    await this.rows.first().waitFor();
    await this.input.fill(path.resolve(this.workspace, file));
    // The dialog looks each typed path up before it will accept it.
    await this.page.waitForTimeout(500);
    await this.input.press('Enter');
  }

  /** Answers a dialog that asks for a folder, which must hold a folder of its own. */
  async chooseFolder(folder: string): Promise<void> {
    const ok = this.page.locator('.quick-input-action', { hasText: 'OK' });
    await ok.waitFor();
    await this.rows.first().waitFor();
    await this.input.fill(folder + path.sep);
    const inner = fs
      .readdirSync(folder, { withFileTypes: true })
      .find((entry) => entry.isDirectory());
    await this.row(inner?.name ?? '..').waitFor();
    await ok.click();
  }

  /** The visible webviews that hold `selector`. */
  async webviews(selector: string): Promise<Frame[]> {
    const holds = async (frame: Frame): Promise<boolean> => {
      const outer = frame.parentFrame();
      if (!outer || outer.parentFrame() !== this.page.mainFrame()) return false;
      return (
        (await (await outer.frameElement()).isVisible()) &&
        (await (await frame.frameElement()).getAttribute('id')) === 'active-frame' &&
        (await frame.locator(selector).count()) > 0
      );
    };
    const frames = this.page.frames();
    // A frame may be replaced while it is looked at.
    const verdicts = await Promise.all(frames.map((frame) => holds(frame).catch(() => false)));
    return frames.filter((_, index) => verdicts[index]);
  }

  webview(selector: string): Promise<Frame> {
    return until(async () => (await this.webviews(selector)).at(-1), `a webview with ${selector}`);
  }

  notification(text: string | RegExp): Promise<string> {
    return this.page
      .locator('.notification-toast .notification-list-item-message', { hasText: text })
      .first()
      .innerText();
  }

  async reload(): Promise<void> {
    await Promise.all([this.page.waitForEvent('load'), this.command('Developer: Reload Window')]);
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.page.waitForFunction(
      () => performance.getEntriesByName('code/didHandleExtensionPoints').length > 0,
      null,
      { timeout: 90_000 },
    );
  }

  private async enter(): Promise<this> {
    const query = this.workspace
      ? `folder=${encodeURIComponent(path.resolve(this.workspace))}`
      : 'ew=true';
    await this.page.goto(`${this.server.origin}/?${query}`);
    await this.ready();
    return this;
  }

  private row(label: string): Locator {
    const exactly = new RegExp(`^\\s*${label.replace(/[^\w ]/g, '\\$&')}\\s*$`);
    return this.rows
      .filter({ has: this.page.locator('.label-name', { hasText: exactly }) })
      .first();
  }

  /**
   * A webview that is still loading may take the focus, which closes the palette. And the palette
   * lists only the commands that applied when it opened.
   */
  private async quickOpen(text: string, label: string): Promise<void> {
    await until(async () => {
      await this.page.keyboard.press('F1');
      try {
        await this.input.fill(text, { timeout: 2000 });
        await this.row(label).waitFor({ timeout: 5000 });
        await this.row(label).click({ timeout: 5000 });
        return true;
      } catch {
        if (await this.input.isVisible()) await this.page.keyboard.press('Escape');
        return false;
      }
    }, `"${label}" in the palette`);
  }
}
