import { chromium, type BrowserContext } from 'playwright-core';
import { browserProgram } from './programs';

export interface BrowserOptions {
  readonly viewport?: { width: number; height: number };
  readonly deviceScaleFactor?: number;
  /** The player's time zone, which need not be the server's. */
  readonly timezoneId?: string;
}

const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** A headless Chromium that can reach loopback alone. Closing the context closes it. */
export async function startBrowser(options: BrowserOptions = {}): Promise<BrowserContext> {
  const browser = await chromium.launch({ executablePath: browserProgram(), args: OFFLINE });
  const context = await browser.newContext({
    viewport: options.viewport ?? { width: 1280, height: 800 },
    deviceScaleFactor: options.deviceScaleFactor,
    timezoneId: options.timezoneId,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  // On a busy machine, VS Code takes longer than Playwright's 30 seconds to load.
  context.setDefaultNavigationTimeout(120_000);
  context.on('close', () => void browser.close());
  return context;
}
