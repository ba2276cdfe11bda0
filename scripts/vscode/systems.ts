// What the scripts do differently on Linux, macOS and Windows.
import path from 'node:path';

/** What a machine offers. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly hasCode: boolean;
  readonly hasScreen: boolean;
  /** code-server is there, or there is a way to fetch it. */
  readonly canServe: boolean;
}

/** Which VS Code `npm start` opens. */
export function startRoute(machine: Machine): 'installed' | 'downloaded' | 'server' {
  if (machine.hasCode) return 'installed';
  if (machine.platform !== 'linux') return 'downloaded';
  return machine.hasScreen && !machine.canServe ? 'downloaded' : 'server';
}

/** On Linux every suite can run, so a missing program there is a failure. */
export function leavesOutServerSuites({ platform, canServe }: Machine): boolean {
  return platform !== 'linux' && !canServe;
}

/**
 * The program in a download, given the path that @vscode/test-electron 2 expects. On macOS it is
 * `Code` since VS Code 1.110. Version 3.1 of that package knows, but needs Node 22.
 */
export function desktopExecutable(
  expected: string,
  platform: NodeJS.Platform,
  exists: (file: string) => boolean,
): string {
  const renamed = path.posix.join(path.posix.dirname(expected), 'Code');
  return platform === 'darwin' && exists(renamed) ? renamed : expected;
}

/** How to end a detached process and all that it started. Windows has no process groups. */
export function killPlan(
  pid: number,
  platform: NodeJS.Platform,
): { group: number } | { taskkill: string[] } {
  return platform === 'win32' ? { taskkill: ['/F', '/T', '/PID', String(pid)] } : { group: -pid };
}
