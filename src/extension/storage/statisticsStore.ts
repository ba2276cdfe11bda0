import * as vscode from 'vscode';
import { NO_STATISTICS, readStatistics, type Statistics } from '../../core/game/statistics';
import type { Disk } from './disk';
import { StoredFile } from './storedFile';

export class StatisticsStore {
  private readonly file: StoredFile<Statistics>;

  constructor(disk: Disk, storage: vscode.Uri) {
    const uri = vscode.Uri.joinPath(storage, 'statistics.json');
    this.file = new StoredFile(disk, uri, 'your statistics', readStatistics);
  }

  /** Always from the disk, where another window may have added to them. */
  async read(): Promise<Statistics> {
    return (await this.file.read()) ?? NO_STATISTICS;
  }

  /** Returns them as they were before. */
  async update(change: (statistics: Statistics) => Statistics): Promise<Statistics> {
    const before = await this.read();
    await this.file.write(() => JSON.stringify(change(before)));
    return before;
  }
}
