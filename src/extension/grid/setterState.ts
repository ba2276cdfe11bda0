import type * as vscode from 'vscode';
import { printPuzzle } from '../../core/language/print';
import type { Level } from '../../core/puzzle/level';
import type { Shapes } from '../../core/puzzle/puzzle';
import type { Obstacle } from '../../core/setter/obstacle';
import type { SetterSnapshot } from '../../protocol/toView';
import { draftOf } from '../language/drafts';
import type { Verdicts } from '../language/verdicts';

/** What Suggest Clues was asked for, which is all that another suggestion needs. */
export interface ClueOrder {
  readonly shapes: Shapes;
  readonly level: Level;
  readonly hiddenOperators: boolean;
  /** The standard forms of the puzzles suggested so far. */
  readonly earlier: readonly string[];
}

/** What a grid remembers for Edit mode, beside the text. */
export class SetterState {
  lastOrder?: ClueOrder;
  /** Why the last suggestion failed, until the text changes or Edit mode ends. */
  obstacle?: Obstacle;
  showsSolution = false;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly verdicts: Verdicts,
  ) {}

  /** The order that the puzzle in the text came from, if it is a suggestion. */
  get order(): ClueOrder | undefined {
    const { puzzle } = draftOf(this.document);
    const { lastOrder } = this;
    return puzzle && lastOrder?.earlier.includes(printPuzzle(puzzle)) ? lastOrder : undefined;
  }

  /** Edit mode opens plain the next time. */
  leave(): void {
    this.showsSolution = false;
    this.obstacle = undefined;
  }

  snapshot(): SetterSnapshot {
    const { obstacle, showsSolution } = this;
    const survey = showsSolution ? this.verdicts.surveyOf(this.document) : undefined;
    return { askedLevel: this.order?.level, obstacle, showsSolution, survey };
  }
}
