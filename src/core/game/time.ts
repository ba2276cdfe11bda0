/** A grid in view reports each second. After a longer silence the machine was asleep or cut off. */
export const LONGEST_SILENCE_MS = 3000;

/** Counts the time between readings, while they keep coming. */
export class Stopwatch {
  private lastReading?: number;

  constructor(public elapsedMs: number) {}

  get isRunning(): boolean {
    return this.lastReading !== undefined;
  }

  /** Counts up to `now`, and then runs on or stops. Returns whether a silence was left out. */
  advance(now: number, runsOn: boolean): boolean {
    const passed = now - (this.lastReading ?? now);
    const wasSilent = passed < 0 || passed > LONGEST_SILENCE_MS;
    if (!wasSilent) this.elapsedMs += passed;
    this.lastReading = runsOn ? now : undefined;
    return wasSilent;
  }
}

/** "3:07", "1:03:07" */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
