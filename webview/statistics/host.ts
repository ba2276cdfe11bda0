import type { FromStatistics } from '../../src/protocol/statistics';

/** The state is the month that the calendar was turned to. */
export const host = acquireVsCodeApi<{ month?: string }, FromStatistics>();
