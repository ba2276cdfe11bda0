/** Where the player's data is kept. Paths are relative, with `/` between their parts. */
export interface Disk {
  /** The names in a folder; none if there is no such folder. */
  list(folder: string): Promise<string[]>;
  /** Absent if there is no such file. Any other failure rejects. */
  read(path: string): Promise<string | undefined>;
  /** Whole or not at all. It makes the folder if need be. */
  write(path: string, text: string): Promise<void>;
  /** Removes a file or a whole folder, if it is there. */
  remove(path: string): Promise<void>;
}

/** All that the game needs from the world, so that a test can run it on a simulated one. */
export interface Platform {
  readonly disk: Disk;
  /** Milliseconds since 1970, as a whole number. */
  now(): number;
  after(ms: number, task: () => void): void;
  /** A few letters and digits that no other call, in any window, returns. */
  newId(): string;
  /** The first 32 hexadecimal digits of the text's SHA-256. */
  fingerprint(text: string): Promise<string>;
  /** Whether two sources are one file, as they can be when they differ in case. */
  isSameFile(one: string, other: string): boolean;
  /** The disk has begun to fail with this message or, with none, has recovered. */
  onTrouble(message: string | undefined): void;
  /** A file that was read and cannot be used. It is left as it is. */
  onUnusable(path: string, problem: string): void;
}
