/** A stopwatch. */
export class Clock {
  private startedAt?: number;

  constructor(private bankedMs: number) {}

  get running(): boolean {
    return this.startedAt !== undefined;
  }

  get elapsedMs(): number {
    const now = performance.now();
    return Math.round(this.bankedMs + now - (this.startedAt ?? now));
  }

  setRunning(running: boolean): void {
    if (running === this.running) return;
    this.bankedMs = this.elapsedMs;
    this.startedAt = running ? performance.now() : undefined;
  }
}
