import * as vscode from 'vscode';
import { printPuzzle } from '../../core/language/print';
import type { Jobs } from '../../protocol/jobs';
import type { Puzzle } from '../../core/puzzle/puzzle';
import type { GradedRepair } from '../../core/setter/change';
import type { SolutionSurvey } from '../../core/setter/hardestStep';
import type { Verdict } from '../../core/setter/verdict';
import { Cancelled, type Engine } from '../engine/engine';
import { messageOf } from '../files';
import { draftOf } from './drafts';

const PAUSE_MS = 250;

/** The work on one puzzle. It outlives an edit that leaves the cages as they are. */
interface Inquiry {
  readonly puzzle: Puzzle;
  readonly key: string;
  /** How many times the usual budget it may spend. */
  readonly effort: number;
  readonly controller: AbortController;
  verdict?: Verdict;
  repairs?: Promise<readonly GradedRepair[]>;
  isSurveyAsked?: boolean;
  survey?: SolutionSurvey;
}

/** Works out, in the background, whether each watched document's puzzle works. */
export class Verdicts {
  private readonly inquiries = new Map<vscode.TextDocument, Inquiry | undefined>();
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument>();
  readonly onDidChange = this.changed.event;
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (this.inquiries.has(document)) this.update(document, PAUSE_MS);
    }),
    vscode.workspace.onDidCloseTextDocument((document) => {
      this.inquiries.get(document)?.controller.abort();
      this.inquiries.delete(document);
    }),
  );

  constructor(private readonly engine: Engine<Jobs>) {}

  watch(document: vscode.TextDocument): void {
    if (!this.inquiries.has(document)) this.update(document, 0);
  }

  /** Never an answer for older text. */
  of(document: vscode.TextDocument): Verdict | undefined {
    return this.current(document)?.verdict;
  }

  /** The solution and its hardest step. The first call starts the work, and a change event ends it. */
  surveyOf(document: vscode.TextDocument): SolutionSurvey | undefined {
    const inquiry = this.current(document);
    if (inquiry?.verdict?.solutions !== 'unique' || inquiry.isSurveyAsked) return inquiry?.survey;
    inquiry.isSurveyAsked = true;
    this.engine
      .run((jobs) => jobs.surveySolution(inquiry.puzzle), inquiry.controller.signal)
      .then((survey) => {
        inquiry.survey = survey;
        this.changed.fire(document);
      })
      .catch((error: unknown) => this.failed(error));
    return undefined;
  }

  /** Proved ways to leave exactly one solution, best first. */
  async repairsOf(
    document: vscode.TextDocument,
    signal?: AbortSignal,
  ): Promise<readonly GradedRepair[]> {
    const inquiry = this.current(document);
    if (!inquiry) return [];
    const { puzzle, effort, controller } = inquiry;
    const unwanted = AbortSignal.any([controller.signal, ...(signal ? [signal] : [])]);
    inquiry.repairs ??= this.engine.run((jobs) => jobs.findGradedRepairs(puzzle, effort), unwanted);
    try {
      const repairs = await inquiry.repairs;
      return this.current(document) === inquiry ? repairs : [];
    } catch (error) {
      inquiry.repairs = undefined;
      if (signal?.aborted) throw error;
      return this.failed(error) ?? [];
    }
  }

  /** Tries again with ten times the budget. Aborting brings back what was known. */
  async lookHarder(document: vscode.TextDocument, signal: AbortSignal): Promise<void> {
    const known = this.current(document);
    if (!known) return;
    const inquiry = {
      ...known,
      effort: 10 * known.effort,
      controller: new AbortController(),
      repairs: undefined,
    };
    signal.addEventListener('abort', () => {
      inquiry.controller.abort();
      if (this.current(document) !== inquiry) return;
      this.inquiries.set(document, known);
      this.changed.fire(document);
    });
    this.inquiries.set(document, inquiry);
    await this.inquire(document, inquiry);
  }

  dispose(): void {
    this.listeners.dispose();
    this.changed.dispose();
  }

  private current(document: vscode.TextDocument): Inquiry | undefined {
    const { puzzle } = draftOf(document);
    const inquiry = this.inquiries.get(document);
    return puzzle && inquiry?.key === printPuzzle(puzzle) ? inquiry : undefined;
  }

  private update(document: vscode.TextDocument, pauseMs: number): void {
    if (this.current(document)) return;
    this.inquiries.get(document)?.controller.abort();
    const { puzzle } = draftOf(document);
    const inquiry = puzzle && {
      puzzle,
      key: printPuzzle(puzzle),
      effort: 1,
      controller: new AbortController(),
    };
    this.inquiries.set(document, inquiry);
    if (inquiry) setTimeout(() => void this.inquire(document, inquiry), pauseMs);
  }

  /** The verdict is shown first, since finding where the fault lies takes longer. */
  private async inquire(document: vscode.TextDocument, inquiry: Inquiry): Promise<void> {
    const { puzzle, effort, controller } = inquiry;
    const publish = (verdict: Verdict): Verdict => {
      inquiry.verdict = verdict;
      this.changed.fire(document);
      return verdict;
    };
    try {
      const verdict = publish(
        await this.engine.run((jobs) => jobs.judge(puzzle, effort), controller.signal),
      );
      if (verdict.solutions === 'unique' || verdict.solutions === 'unknown') return;
      publish(
        await this.engine.run(
          (jobs) => jobs.locateFault(puzzle, verdict, effort),
          controller.signal,
        ),
      );
    } catch (error) {
      this.failed(error);
    }
  }

  private failed(error: unknown): undefined {
    if (error instanceof Cancelled) return;
    void vscode.window.showErrorMessage(`MathDoku could not check the puzzle: ${messageOf(error)}`);
  }
}
