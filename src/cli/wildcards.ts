export interface Wildcard {
  /** The part before the first name with a `*` or a `?`, as it was typed. */
  readonly folder: string;
  /** The rest, as a glob in which brackets and the like stand for themselves. */
  readonly pattern: string;
}

/** Nothing if the path has no wildcard. */
export function readWildcard(name: string, platform: NodeJS.Platform): Wildcard | undefined {
  // On Windows `\` separates names, `\\?\` starts a long path, and `C:*` is a drive's own folder.
  const slashed =
    platform === 'win32' ? name.replaceAll('\\', '/').replace(/^\/\/\?/, '//.') : name;
  const first = slashed.search(/[*?]/);
  if (first < 0) return undefined;
  const drive = platform === 'win32' && slashed[1] === ':' ? 2 : 0;
  const start = Math.max(drive, slashed.lastIndexOf('/', first) + 1);
  const pattern = slashed
    .slice(start)
    .replace(/[\\()[\]{}!+@|]/g, '\\$&')
    // The library overlooks a bare `?` in a folder's name.
    .replaceAll('?', '[^/]');
  return { folder: name.slice(0, start), pattern };
}
