import {
  answer,
  describeClue,
  readGuess,
  type Answered,
  type CowsAndBulls,
} from '../../core/cows/dialogue';
import { POSSIBLE_CLUES, wrongAnswers } from '../../core/cows/answers';
import { faultInGuess, readClue } from '../../core/cows/typed';
import { counted } from '../../core/puzzle/words';
import type { Command } from '../commands/target';
import type { Services } from '../services';
import { GameFile } from './gameFile';
import { MEANING_ROW, Panel, separator, type Page, type Row } from './panel';
import { StoredHolding } from './storedForms';

const TITLE = 'Cows and Bulls: I guess your number';

/** The game in which the player holds the secret and answers the extension's guesses. */
class Holding {
  private answers: Answered[] = [];
  /** Absent when the answers contradict each other. */
  private guess?: number;
  /** What the player said it was, after a contradiction. */
  private secret?: number;
  private complaint?: string;
  private readonly file: GameFile<StoredHolding>;

  constructor(private readonly services: Services) {
    this.file = new GameFile(services.context, 'holding', StoredHolding, this);
  }

  toStored(): StoredHolding {
    const { answers, guess, secret } = this;
    return { version: 1, answers, guess, secret };
  }

  restore({ answers, guess, secret }: StoredHolding): void {
    Object.assign(this, { answers, guess, secret, complaint: undefined });
  }

  async resume(): Promise<void> {
    await this.file.load();
    await this.goOnFrom(this.isFound ? [] : this.answers);
    new Panel(
      () => this.page(),
      (text) => this.read(text),
      this.file,
    );
  }

  private get isFound(): boolean {
    return this.guess !== undefined && this.answers.some(({ bulls }) => bulls === 4);
  }

  private page(): Page {
    const again = {
      label: `$(refresh) ${this.isFound ? 'Play' : 'Start'} again`,
      choose: () => this.goOnFrom([]),
    };
    const history = [
      separator('your answers'),
      ...this.answers.map((answered) => this.answerRow(answered)),
    ];
    const page = (placeholder: string, messages: string[], rows: Row[]): Page => ({
      title: TITLE,
      placeholder,
      rows: [
        ...[...messages, this.complaint ?? []].flat().map((label) => ({ label })),
        MEANING_ROW,
        ...rows,
      ],
    });
    if (this.isFound) {
      const found = `Your number is ${this.guess}. I took ${counted(this.answers.length, 'guess', 'guesses')}.`;
      return page('The game is over', [found], [...history, separator(), again]);
    }
    if (this.guess === undefined) {
      const messages = [
        'Your answers contradict each other: no number fits them all.',
        'Take one back, or type your number to see which was wrong.',
      ];
      return page('Your number, then Enter', messages, [...history, separator(), again]);
    }
    const opening =
      this.answers.length === 0
        ? ['Think of a 4-digit number with distinct digits and no leading zero.']
        : [];
    const clueRow = (clue: CowsAndBulls): Row => ({
      label: describeClue(clue),
      choose: () => this.reply(clue),
    });
    // The list is longer than a small window, so the rows that end a game come first.
    const rows = [
      separator(),
      { ...clueRow({ cows: 0, bulls: 4 }), description: 'that is my number' },
      ...(this.answers.length > 0 ? [again, ...history] : []),
      separator(`other answers to ${this.guess}`),
      ...POSSIBLE_CLUES.filter(({ bulls }) => bulls < 4).map(clueRow),
    ];
    return page(
      'Choose your answer, or type it, as in 2 cows 1 bull',
      [...opening, `My guess is ${this.guess}.`],
      rows,
    );
  }

  private answerRow(answered: Answered): Row {
    const { secret } = this;
    const isWrong = secret !== undefined && wrongAnswers(secret, this.answers).includes(answered);
    const truth = isWrong
      ? `wrong: for ${secret} it is ${describeClue(answer(secret, answered.guess))} · `
      : '';
    return {
      label: `${isWrong ? '$(error) ' : ''}${answered.guess}\u2003${describeClue(answered)}`,
      description: `${truth}choose to take back`,
      choose: () => this.goOnFrom(this.answers.filter((other) => other !== answered)),
    };
  }

  private async read(text: string): Promise<void> {
    if (this.isFound) return;
    if (this.guess === undefined) {
      this.secret = readGuess(text);
      this.complaint = this.secret
        ? undefined
        : `That cannot be your number: it ${faultInGuess(text)}.`;
      return;
    }
    const typed = readClue(text);
    if (!typed) this.complaint = 'I could not read that. Type it as in 2 cows 1 bull.';
    else if (POSSIBLE_CLUES.some(({ cows, bulls }) => cows === typed.cows && bulls === typed.bulls))
      await this.reply(typed);
    else
      this.complaint = `No guess can get ${counted(typed.cows, 'cow')} and ${counted(typed.bulls, 'bull')}.`;
  }

  private async reply(clue: CowsAndBulls): Promise<void> {
    const { guess } = this;
    if (guess !== undefined) await this.goOnFrom([...this.answers, { ...clue, guess }]);
  }

  private async goOnFrom(answers: Answered[]): Promise<void> {
    const guess = await this.services.engine.run((jobs) => jobs.suggestGuess(answers));
    this.answers = answers;
    this.guess = guess;
    this.complaint = undefined;
    if (guess !== undefined) this.secret = undefined;
  }
}

let game: Holding | undefined;

export const cowsAndBullsReversed: Command = (services) =>
  (game ??= new Holding(services)).resume();
