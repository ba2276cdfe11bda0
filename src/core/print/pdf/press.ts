import type { Manuscript } from '../worksheet';
import type { Words } from '../words/words';
import type { Pen } from './pen';
import type { Typesetter } from './typesetter';

/** What every page of one PDF is drawn with. */
export interface Press {
  readonly manuscript: Manuscript;
  readonly words: Words;
  readonly typesetter: Typesetter;
  /** The paper's, in points. */
  readonly width: number;
  readonly height: number;
  /** What made the PDF, and from what, in parts that can each be a line. */
  readonly imprint: readonly string[];
  addPage(): Pen;
}
