/** The usual disks of Windows and macOS take `A` and `a` for one name. */
export function ignoresCase(platform: string): boolean {
  return platform === 'win32' || platform === 'darwin';
}

/** With an ending, this many characters of any alphabet fit in a name's 255 bytes. */
const LONGEST_NAME = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)/i;

/** A name, without its ending, that every system allows and that stays inside its folder. */
export function portableName(name: string): string {
  const plain = name
    .normalize()
    .replaceAll('×', 'x')
    .replace(/[\\/:*?"<>|\p{C}]/gu, '-');
  const short = [...plain].slice(0, LONGEST_NAME).join('');
  const trimmed = short.replace(/^[.\s]+|[.\s]+$/g, '') || 'Puzzle';
  return WINDOWS_DEVICE.test(trimmed) ? `Puzzle ${trimmed}` : trimmed;
}
