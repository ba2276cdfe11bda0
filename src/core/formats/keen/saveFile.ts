export function isSaveFile(text: string): boolean {
  return /^\s*SAVEFILE *:\d+:/.test(text);
}

/** The game ID inside a file that Keen saved. Its moves are not read. */
export function gameIdInSaveFile(text: string): { id: string } | { problem: string } {
  const game = valueOf('GAME', text);
  if (game !== undefined && game !== 'Keen') {
    return { problem: "This file was saved by another of Simon Tatham's puzzles, not by Keen." };
  }
  const parameters = valueOf('CPARAMS', text);
  const description = valueOf('DESC', text);
  if (parameters === undefined || description === undefined) {
    const key = parameters === undefined ? 'CPARAMS' : 'DESC';
    return { problem: `The ${key} line of this Keen save file is missing or damaged.` };
  }
  return { id: `${parameters}:${description}` };
}

/** Lines are `KEY:length:value`. The length shows up a file cut off inside its last target. */
function valueOf(key: string, text: string): string | undefined {
  const line = new RegExp(`^${key} *:(\\d+):(.*)$`, 'm').exec(text);
  const value = line?.[2].trim();
  return value?.length === Number(line?.[1]) ? value : undefined;
}
