import type { CandidateBoard } from '../deduce/board/candidateBoard';
import type { ShapedCage } from '../deduce/cages/shapedCage';
import type { Beat, CellDigit, Focus } from '../deduce/step';
import { only, type DigitSet } from '../puzzle/digitSet';
import { shareLine } from '../puzzle/grid';
import type { GridLine } from '../puzzle/lines';
import { ascending, type Cell } from '../puzzle/puzzle';
import { capitalised } from '../puzzle/words';
import { focusOf, Narrator } from './narrator';

/** Signs count too, since they take as much room. */
const MOST_WORDS = 35;

/** Where a sentence stands among those that tell one list. */
export interface ListPart {
  readonly isFirst: boolean;
  readonly isLast: boolean;
}

interface Said {
  readonly text: string;
  readonly say: Narrator;
}

/** Gathers the sentences of one step into beats, each with what the grid draws for it. */
export class Script {
  /** Drawn beside the lines from now on. */
  total: Beat['total'];
  /** Shown with the beat that is being written. */
  table: Beat['table'];
  private readonly beats: Beat[] = [];
  private readonly everything: Narrator[] = [];
  private readonly introduced = new Set<ShapedCage | GridLine>();
  private sentences: Said[] = [];
  private candidates: DigitSet[];
  private shown = new Set<Cell>();
  private supposed: readonly CellDigit[] | undefined;
  private arrows: NonNullable<Beat['arrows']> = [];

  constructor(public board: CandidateBoard) {
    this.candidates = board.candidates.slice();
  }

  /** Adds a sentence, in a new beat if this one has no room. */
  add(word: (say: Narrator) => string): void {
    this.commit(this.draft(word));
  }

  /** Tells a list in as few sentences as will each fit a beat. */
  list<Item>(
    items: readonly Item[],
    word: (say: Narrator, some: readonly Item[], part: ListPart) => string,
  ): void {
    for (let from = 0; from < items.length;) {
      const upTo = (end: number): Said =>
        this.draft((say) =>
          word(say, items.slice(from, end), { isFirst: from === 0, isLast: end === items.length }),
        );
      let end = items.length;
      while (end > from + 1 && countWords(upTo(end)) > MOST_WORDS) end--;
      this.commit(upTo(end));
      from = end;
    }
  }

  /** Shows the candidates of these cells, from this beat on. A cell that is named shows its own. */
  show(cells: readonly Cell[]): void {
    for (const cell of cells) this.shown.add(cell);
  }

  endBeat(): void {
    if (this.sentences.length === 0) return;
    const said = this.sentences.map(({ say }) => say);
    const focus = focusOf(said);
    const [remove, placed] = [
      said.flatMap((say) => say.removed),
      said.flatMap((say) => say.placed),
    ];
    this.show(focus.cells);
    if (this.supposed) for (const entry of placed) this.follow(entry);
    const candidates = this.board
      .emptyAmong(ascending(this.shown))
      .map((cell) => ({ cell, digits: this.candidates[cell] }));
    this.beats.push({
      text: this.sentences.map(({ text }) => text).join(' '),
      focus,
      candidates,
      remove,
      ...(this.supposed ? { supposed: this.supposed, arrows: this.arrows } : { place: placed }),
      ...(this.total && { total: this.total }),
      ...(this.table && { table: this.table }),
    });
    for (const { cell, digit } of remove) this.candidates[cell] &= ~only(digit);
    this.everything.push(...said);
    [this.sentences, this.table] = [[], undefined];
  }

  /** Tells what holds only under a supposition: the first digit that it enters. */
  supposing(tell: () => void): void {
    this.endBeat();
    const { board, supposed, arrows, shown } = this;
    const candidates = this.candidates.slice();
    this.supposed ??= [];
    tell();
    this.endBeat();
    Object.assign(this, { board, supposed, arrows, shown, candidates });
  }

  /** Goes on to the next link of a trial. */
  turnTo(board: CandidateBoard): void {
    this.endBeat();
    this.board = board;
    this.candidates = board.candidates.slice();
    this.shown = new Set();
    this.total = undefined;
  }

  finish(): { beats: readonly Beat[]; focus: Focus } {
    this.endBeat();
    return { beats: this.beats, focus: focusOf(this.everything) };
  }

  private draft(word: (say: Narrator) => string): Said {
    const say = new Narrator(this.board, this.introduced);
    return { text: `${capitalised(word(say))}.`, say };
  }

  private commit(said: Said): void {
    const words = [...this.sentences, said].reduce((sum, each) => sum + countWords(each), 0);
    if (words > MOST_WORDS) this.endBeat();
    this.sentences.push(said);
    for (const part of [...said.say.namedCages, ...said.say.namedLines]) this.introduced.add(part);
  }

  /** The arrow comes from the latest supposed digit that bears on the cell. */
  private follow(entry: CellDigit): void {
    const { board, supposed = [] } = this;
    const bears = ({ cell }: CellDigit): boolean =>
      shareLine(cell, entry.cell, board.layout.size) ||
      board.cageAt(cell) === board.cageAt(entry.cell);
    const from = supposed.findLast(bears) ?? supposed.at(-1);
    if (from) this.arrows = [...this.arrows, { from: from.cell, to: entry.cell }];
    this.supposed = [...supposed, entry];
  }
}

function countWords({ text }: Said): number {
  return text.split(' ').length;
}
