import type { Request } from '../generate/request';
import { weekdayOf } from './calendar';

/** Monday first. As in a newspaper, the week starts gently and ends hard. */
const WEEK: readonly Omit<Request, 'seed'>[] = [
  { size: 5, level: 'easy' },
  { size: 6, level: 'easy' },
  { size: 6, level: 'medium' },
  { size: 7, level: 'medium' },
  { size: 6, level: 'hard' },
  { size: 7, level: 'hard' },
  { size: 8, level: 'hard' },
];

/** The same puzzle for everyone on a day, given as 2026-12-25. */
export function dailyRequest(day: string): Request {
  return { ...WEEK[weekdayOf(day)], seed: day };
}
