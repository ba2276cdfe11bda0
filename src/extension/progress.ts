import * as vscode from 'vscode';

/** Most work ends sooner, and should not flash a notification. */
const QUIET_MS = 400;

/** Runs `work`, with a notification that can cancel it once it takes long. */
export async function withProgress<T>(
  title: string,
  work: (signal: AbortSignal, report: (message: string, share: number) => void) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  let shown: vscode.Progress<{ message: string; increment: number }> | undefined;
  let shownShare = 0;
  const result = work(controller.signal, (message, share) => {
    shown?.report({ message, increment: 100 * (share - shownShare) });
    if (shown) shownShare = share;
  });
  const timer = setTimeout(() => {
    const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
    void vscode.window.withProgress(options, (progress, token) => {
      shown = progress;
      token.onCancellationRequested(() => controller.abort());
      return result.catch(() => undefined);
    });
  }, QUIET_MS);
  try {
    return await result;
  } finally {
    clearTimeout(timer);
  }
}
