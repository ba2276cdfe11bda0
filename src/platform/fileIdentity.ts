// Whether two URIs, given as text, are one file.
import { ignoresCase } from './fileNames';

/**
 * Equal for two spellings of one file. On the desktop the extension's storage has the scheme
 * `vscode-userdata`, but a dialog gives the same files the scheme `file`.
 */
export function fileKey(uri: string, platform: string): string {
  const plain = uri.replace(/^vscode-userdata:(\/\/)?/, 'file://');
  if (!plain.startsWith('file:') || !ignoresCase(platform)) return plain;
  const folded = unescaped(plain).toLowerCase();
  // macOS also takes an accented letter and its two parts for one name.
  return platform === 'darwin' ? folded.normalize() : folded;
}

/** "/b/c" for a file in the folder, as `uri` spells it, and "" for the folder itself. */
export function pathBelow(folder: string, uri: string, platform: string): string | undefined {
  const [folderKey, key] = [fileKey(folder, platform), fileKey(uri, platform)];
  if (key === folderKey) return '';
  if (!key.startsWith(`${folderKey}/`)) return undefined;
  const depth = key.split('/').length - folderKey.split('/').length;
  return `/${uri.split('/').slice(-depth).join('/')}`;
}

/** An imported game may name its file with any text. */
function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
