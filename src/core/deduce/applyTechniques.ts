import type { Board } from './board/candidateBoard';
import type { Deduction, Technique } from './technique';

export interface Climb {
  /** The clock's reading when the ladder last had nothing to find on this board. */
  readonly since?: number;
  /** It stops short of using more trials than this. */
  readonly mostTrials?: number;
  /** Called after each pass of a technique that changed the board. */
  readonly onPass?: (technique: Technique) => void;
}

/**
 * Applies techniques until none has anything to add, going back to the easiest after each success.
 * So a harder technique is used only where all the easier ones are stuck.
 */
export function climb(board: Board, ladder: readonly Technique[], options: Climb = {}): void {
  const { since = 0, mostTrials = Infinity, onPass } = options;
  let trials = 0;
  const searchedAt = ladder.map(() => since);
  const report = (deduction: Deduction): void => {
    if (!board.broken) deduction.apply(board);
  };

  for (let rung = 0; rung < ladder.length; rung++) {
    if (board.broken || board.work.left <= 0) return;
    const [lastSearch, now] = [searchedAt[rung], board.clock];
    if (lastSearch === now) continue;
    const isTrial = ladder[rung].level === 'extreme';
    if (isTrial && trials === mostTrials) return;
    searchedAt[rung] = now;
    board.work.left -= board.digits.length;
    ladder[rung].search(board, lastSearch, report);
    if (board.clock === now) {
      if (board.emptyCells === 0 && ladder[rung].level !== 'easy') return;
      continue;
    }
    if (isTrial) trials++;
    onPass?.(ladder[rung]);
    rung = -1;
  }
}
