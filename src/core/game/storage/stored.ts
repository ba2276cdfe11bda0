import * as v from 'valibot';

/** The version of all that is written. */
export const VERSION = 2;

/** What was stored, or why it cannot be used. */
export type Restored<T> = { readonly value: T } | { readonly problem: string };

export const DAMAGED = { problem: 'it is damaged' } as const;

const Versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

export function store(content: object): string {
  return JSON.stringify({ version: VERSION, ...content });
}

/** Reads what `store` wrote. Data from a newer release is told apart from damage. */
export function restore<T>(text: string, schema: v.GenericSchema<unknown, T>): Restored<T> {
  const json = v.safeParse(Versioned, text);
  if (!json.success) return DAMAGED;
  if (json.output.version > VERSION) return { problem: 'it is from a newer version of MathDoku' };
  const result = v.safeParse(schema, json.output, { abortEarly: true });
  return result.success ? { value: result.output } : DAMAGED;
}
