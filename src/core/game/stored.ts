import * as v from 'valibot';

/** What was stored, or why it cannot be used. */
export type Restored<T> = { readonly value: T } | { readonly problem: string };

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const DAMAGED = { problem: 'it is damaged' } as const;

/** Reads versioned JSON. Data from a newer release is told apart from damage. */
export function restore<T>(
  text: string,
  version: number,
  schema: v.GenericSchema<unknown, T>,
): Restored<T> {
  const json = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })),
    text,
  );
  if (!json.success) return DAMAGED;
  if (json.output.version > version) return { problem: 'it is from a newer version of MathDoku' };
  const result = v.safeParse(schema, json.output);
  return result.success ? { value: result.output } : DAMAGED;
}
