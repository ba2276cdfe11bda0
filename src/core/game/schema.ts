import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** As 2026-12-25. */
export const Day = v.pipe(v.string(), v.isoDate());

export function listOf<T>(
  item: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, readonly T[]> {
  return v.array(item);
}

/** What makes an event unique, and puts the events of all windows in one order. */
export const STAMP = { counter: Count, writer: v.string() };

export interface Stamp {
  /** Above that of every event that its writer had seen. */
  readonly counter: number;
  readonly writer: string;
}

export function nameOfStamp({ counter, writer }: Stamp): string {
  return `${writer}.${counter}`;
}

export function byStamp(a: Stamp, b: Stamp): number {
  return a.counter - b.counter || Number(a.writer > b.writer) - Number(a.writer < b.writer);
}
