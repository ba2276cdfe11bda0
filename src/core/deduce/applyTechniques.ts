import type { CandidateBoard } from './board/candidateBoard';
import type { Deduction, Technique } from './technique';

export interface ApplyOptions {
  /** The board's clock when the techniques last found nothing on it. */
  readonly since?: number;
  /** It stops short of using more trials than this. */
  readonly mostTrials?: number;
  /** Called after each pass of a technique that changed the board. It returns whether to go on. */
  readonly onPass?: (technique: Technique) => boolean;
}

/**
 * Applies techniques until none has anything to add, going back to the easiest after each success.
 * So a harder technique is used only where all the easier ones are stuck.
 */
export function applyTechniques(
  board: CandidateBoard,
  techniques: readonly Technique[],
  options: ApplyOptions = {},
): void {
  const { since = 0, mostTrials = Infinity, onPass } = options;
  let trials = 0;
  const searchedAt = techniques.map(() => since);
  const report = (deduction: Deduction): void => {
    if (!board.broken) deduction.apply(board);
  };

  for (let index = 0; index < techniques.length; index++) {
    if (board.broken || board.work.left <= 0) return;
    const technique = techniques[index];
    const lastSearch = searchedAt[index];
    const now = board.clock;
    if (lastSearch === now) continue;
    const isTrial = technique.level === 'extreme';
    if (isTrial && trials === mostTrials) return;
    searchedAt[index] = now;
    board.work.left -= board.digits.length;
    technique.search(board, lastSearch, report);
    if (board.clock === now) {
      if (board.emptyCells === 0 && technique.level !== 'easy') return;
      continue;
    }
    if (isTrial) trials++;
    if (onPass && !onPass(technique)) return;
    index = -1;
  }
}
