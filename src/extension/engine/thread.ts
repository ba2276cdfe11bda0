/** A worker, whichever platform made it. */
export interface Thread {
  post(message: unknown): void;
  onMessage(listener: (message: unknown) => void): void;
  onDeath(listener: (cause: string) => void): void;
  terminate(): void;
}

/** Runs a bundle that defines `worker.serve(port)`. One bundle then suits both platforms. */
export type StartThread = (source: string) => Thread;
