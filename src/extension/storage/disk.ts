import type * as vscode from 'vscode';

/** Where the player's data is kept, whichever platform keeps it. */
export interface Disk {
  /** Absent if there is no such file. */
  read(uri: vscode.Uri): Promise<string | undefined>;
  /** If this is cut off, the file holds the old text or the new one, never a part. */
  replace(uri: vscode.Uri, text: string): Promise<void>;
}
