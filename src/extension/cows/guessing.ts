import * as vscode from 'vscode';
import {
  answer,
  congratulation,
  describeClue,
  INVALID,
  PROMPT,
  readGuess,
  WELCOME,
  type Answered,
} from '../../core/cows/dialogue';
import { allSecrets, possibleSecrets } from '../../core/cows/secrets';
import { generateSecretNumber } from '../../core/cows/rules';
import { faultInGuess } from '../../core/cows/typed';
import { excerpt } from '../../core/language/diagnostic';
import { counted } from '../../core/puzzle/words';
import type { Command } from '../commands/target';
import { asText } from '../pick';
import type { Services } from '../services';
import { GameFile } from './gameFile';
import { MEANING_ROW, Panel, separator, type Page, type Row } from './panel';
import { StoredGuessing } from './storedForms';

/** The game in which the player guesses. It is stored, so that Escape or a reload loses nothing. */
class Guessing {
  private secret = generateSecretNumber();
  /** An invalid guess is kept as it was typed, and counts. */
  private turns: (Answered | string)[] = [];
  private end?: 'won' | 'gave up';
  private advice?: string;
  private helped = false;
  private fewestGuesses?: number;
  private readonly file: GameFile<StoredGuessing>;

  constructor(private readonly services: Services) {
    this.file = new GameFile(services.context, 'guessing', StoredGuessing, this);
  }

  toStored(): StoredGuessing {
    const { secret, turns, end, helped } = this;
    return { version: 1, secret, turns, end, helped };
  }

  restore({ secret, turns, end, helped }: StoredGuessing): void {
    Object.assign(this, { secret, turns, end, helped, advice: undefined });
  }

  async resume(): Promise<void> {
    await this.file.load();
    if (this.end) this.restart();
    this.fewestGuesses = (await this.services.library.statistics.read()).fewestGuesses;
    new Panel(
      () => this.page(),
      (text) => this.guess(text),
      this.file,
    );
  }

  private get answers(): Answered[] {
    return answersAmong(this.turns);
  }

  private page(): Page {
    const best =
      this.fewestGuesses === undefined
        ? ''
        : ` · best: ${counted(this.fewestGuesses, 'guess', 'guesses')}`;
    const history = this.turns.map((_, index) => this.turnRow(index)).reverse();
    const again = { label: '$(refresh) Play again', choose: () => this.restart() };
    const reverse = {
      label: '$(arrow-swap) Swap roles',
      description: 'you think of a number, and I guess',
      choose: async () => vscode.commands.executeCommand('mathdoku.cowsAndBullsReversed'),
    };
    const helping = [
      { label: '$(symbol-number) How many secrets remain?', choose: () => this.countField() },
      { label: '$(lightbulb) Suggest a guess', choose: () => this.suggest() },
      { label: '$(flag) Give up', choose: () => void (this.end = 'gave up') },
    ];
    const actions = this.end
      ? [again, reverse]
      : this.turns.length === 0
        ? [...helping.slice(1), reverse]
        : helping;
    return {
      title: `Cows and Bulls${best}`,
      placeholder: this.end ? 'The game is over' : 'Your guess, then Enter',
      rows: [
        ...this.messages().map((label) => ({ label })),
        MEANING_ROW,
        separator(),
        ...history,
        separator(),
        ...actions,
      ],
    };
  }

  private messages(): string[] {
    if (this.end === 'won') return [congratulation(this.turns.length)];
    if (this.end) return [`The number was ${this.secret}.`];
    const opening =
      this.turns.length === 0
        ? WELCOME
        : [typeof this.turns.at(-1) === 'string' ? INVALID : PROMPT];
    return this.advice ? [...opening, this.advice] : opening;
  }

  private turnRow(index: number): Row {
    const turn = this.turns[index];
    const number = `#${index + 1}`;
    if (typeof turn === 'string')
      return {
        label: `${asText(excerpt(turn))}\u2003Invalid guess`,
        description: `${number} · it ${faultInGuess(turn)}`,
      };
    const label = `${turn.guess}\u2003${describeClue(turn)}`;
    if (!this.end) return { label, description: number };
    const [before, after] = [index, index + 1].map(
      (count) => possibleSecrets(answersAmong(this.turns.slice(0, count))).length,
    );
    return {
      label,
      description: `${number} · ${before.toLocaleString('en')} → ${counted(after, 'secret')}`,
    };
  }

  private async guess(text: string): Promise<void> {
    if (this.end) return;
    const guess = readGuess(text);
    this.turns.push(guess === undefined ? text.trim() : answer(this.secret, guess));
    this.advice = undefined;
    if (guess !== this.secret) return;
    this.end = 'won';
    if (this.helped) return;
    const taken = this.turns.length;
    this.services.library.statistics.countCowsWin(taken);
    this.fewestGuesses = Math.min(this.fewestGuesses ?? Infinity, taken);
  }

  private countField(): void {
    this.advice = `Still possible: ${possibleSecrets(this.answers).length.toLocaleString('en')} of ${counted(allSecrets().length, 'secret')}.`;
  }

  private async suggest(): Promise<void> {
    const { answers, turns } = this;
    const asked = turns.length;
    const guess = await this.services.engine.run((jobs) => jobs.suggestGuess(answers));
    if (this.turns !== turns || turns.length !== asked) return;
    this.helped = true;
    this.advice = `Try ${guess}. Still possible: ${counted(possibleSecrets(answers).length, 'secret')}.`;
  }

  private restart(): void {
    this.secret = generateSecretNumber();
    this.turns = [];
    this.end = this.advice = undefined;
    this.helped = false;
  }
}

function answersAmong(turns: readonly (Answered | string)[]): Answered[] {
  return turns.filter((turn) => typeof turn !== 'string');
}

let game: Guessing | undefined;

export const cowsAndBulls: Command = (services) => (game ??= new Guessing(services)).resume();
