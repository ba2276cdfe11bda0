/** What could move a terminal's cursor, change its state, or reorder a line. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Writes control characters as JSON does, so a line of JSON keeps its value. */
export function printable(line: string): string {
  return line.replace(CONTROLS, jsonEscape);
}

/** PowerShell decodes a pipe or a `>` with the console's code page, which spoils all but ASCII. */
export function needsAscii(platform: NodeJS.Platform, isTerminal: boolean): boolean {
  return platform === 'win32' && !isTerminal;
}

/** Each format's own way to say the same in ASCII. */
export const IN_ASCII = {
  mathdoku: (text: string) => text.replaceAll('÷', '/'),
  keen: (text: string) => text,
  svg: (text: string) => text.replace(/\P{ASCII}/gu, (sign) => `&#${sign.codePointAt(0)};`),
  json: (text: string) => text.replace(/\P{ASCII}/gu, (sign) => sign.replace(/./gs, jsonEscape)),
};
export type Format = keyof typeof IN_ASCII;

function jsonEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
