/** The values in a JSON text: itself, the items of a list, or one on each line. None if it is damaged. */
export function jsonValuesIn(text: string): unknown[] {
  const body = text.slice(Math.max(0, text.search(/^[ \t\uFEFF]*[[{]/m))).trim();
  const asLines = `[${body.replace(/\}[ \t]*[\r\n]\s*\{/g, '},{')}]`;
  try {
    return (JSON.parse(asLines) as unknown[]).flat();
  } catch {
    return [];
  }
}
