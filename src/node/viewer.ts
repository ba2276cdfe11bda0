import path from 'node:path';
import { env } from 'node:process';

export interface ViewerCommand {
  readonly program: string;
  readonly parameters: string[];
  readonly env?: Record<string, string>;
}

/** VS Code opens a file by its URL, which fails on some paths (microsoft/vscode#88273). */
export function survivesAsUrl(file: string): boolean {
  return /^[\w .:\\/()-]+$/.test(file);
}

/** Opens the file at this absolute path in its usual program. No shell reads the path. */
export function viewerCommand(file: string, platform: NodeJS.Platform): ViewerCommand {
  if (platform !== 'win32')
    return { program: platform === 'darwin' ? 'open' : 'xdg-open', parameters: [file] };
  const windows = env.SystemRoot ?? 'C:\\Windows';
  return {
    program: path.win32.join(windows, 'System32/WindowsPowerShell/v1.0/powershell.exe'),
    parameters: [
      '-NoProfile',
      '-NonInteractive',
      '-Command',
      'Invoke-Item -LiteralPath $env:MATHDOKU_FILE',
    ],
    env: { MATHDOKU_FILE: file },
  };
}
