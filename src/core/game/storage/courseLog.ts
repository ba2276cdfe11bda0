import { CourseEvent, progressOf, type Progress } from '../../learn/progress';
import { EventLog } from './eventLog';
import type { Storage } from './storage';

/** The lessons read and the drills done, in every window. */
export class CourseLog {
  private readonly log: EventLog<CourseEvent>;

  constructor(storage: Storage) {
    this.log = new EventLog(storage, { folder: 'course', schema: CourseEvent });
  }

  get isComplete(): boolean {
    return this.log.isComplete;
  }

  /** As far as this window knows, without waiting for the disk. */
  get progress(): Progress {
    return progressOf(this.log.events);
  }

  async events(): Promise<CourseEvent[]> {
    await this.log.catchUp();
    return [...this.log.events];
  }

  record(topic: string, result: CourseEvent['result']): void {
    this.log.add([{ ...this.log.nextStamp(), topic, result }]);
  }

  /** Adds another machine's events. Resolves to how many were new. */
  async merge(events: readonly CourseEvent[]): Promise<number> {
    await this.log.catchUp();
    return this.log.add(events);
  }

  flush(): Promise<void> {
    return this.log.flush();
  }
}
