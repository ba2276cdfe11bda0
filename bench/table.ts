export type Row = readonly (string | number)[];

/** Prints a Markdown table, ready for the docs. The first column is set left and the rest right. */
export function printTable(title: string, headings: readonly string[], rows: readonly Row[]): void {
  const body = rows.map((row) =>
    row.map((entry) => (typeof entry === 'number' ? figure(entry) : entry)),
  );
  const widths = headings.map((heading, column) =>
    Math.max(3, heading.length, ...body.map((row) => row[column]?.length ?? 0)),
  );
  const rule = widths.map((width, column) => (column === 0 ? '-' : ':').padStart(width, '-'));
  console.log(`\n${title}\n`);
  for (const row of [headings, rule, ...body]) {
    const padded = widths.map((width, column) =>
      column === 0 ? row[0].padEnd(width) : (row[column] ?? '').padStart(width),
    );
    console.log(`| ${padded.join(' | ')} |`);
  }
}

/** Whole from 100 up, and three significant digits below. */
export function figure(value: number): string {
  return value.toLocaleString(
    'en',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

/** How many times faster we are: "24.5×". */
export function ratio(theirs: number, ours: number): string {
  return `${figure(theirs / ours)}×`;
}
