import type * as vscode from 'vscode';
import type { Library } from '../core/game/library';
import type { Jobs } from '../protocol/jobs';
import type { PictureJobs } from '../protocol/pictureJobs';
import type { PrintJobs } from '../protocol/printJobs';
import type { Engine } from './engine/engine';
import type { Grids } from './grid/grids';
import type { Problems } from './language/problems';
import type { Verdicts } from './language/verdicts';
import type { DraftStore } from './storage/draftStore';

/** What commands work with. */
export interface Services {
  readonly context: vscode.ExtensionContext;
  readonly grids: Grids;
  readonly verdicts: Verdicts;
  /** For work that the user asked for. Verdicts have an engine of their own. */
  readonly engine: Engine<Jobs>;
  readonly printer: Engine<PrintJobs>;
  readonly pictureReader: Engine<PictureJobs>;
  readonly problems: Problems;
  readonly library: Library;
  readonly drafts: DraftStore;
}
