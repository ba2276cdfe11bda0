/** The usual disks of Windows and macOS take `A` and `a` for one name. */
export function ignoresCase(platform: string): boolean {
  return platform === 'win32' || platform === 'darwin';
}

/** A name may have 255 bytes, and this leaves room for a number and an ending. */
const LONGEST_BYTES = 200;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)/i;

/** A name, without its ending, that every system allows and that stays inside its folder. */
export function portableName(name: string, fallback = 'Puzzle'): string {
  const plain = name
    .normalize()
    .replaceAll('×', 'x')
    .replace(/[\\/:*?"<>|\p{C}]/gu, '-');
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(LONGEST_BYTES));
  const trimmed = plain.slice(0, read).replace(/^[.\s]+|[.\s]+$/g, '') || fallback;
  return WINDOWS_DEVICE.test(trimmed) ? `${fallback} ${trimmed}` : trimmed;
}
