import { signal, type Signal } from '@preact/signals';
import type { CellDigit } from '../../src/core/deduce/step';
import type { Cell } from '../../src/core/puzzle/puzzle';

/** Something shown for a while, which then goes by itself. */
class Moment<T> {
  readonly shown: Signal<T | undefined> = signal(undefined);
  private timer?: number;

  constructor(private readonly ms: number) {}

  show(value: T): void {
    this.shown.value = value;
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.end(), this.ms);
  }

  end(): void {
    this.shown.value = undefined;
  }
}

export const hint = new Moment<CellDigit>(3000);
export const changedCells = new Moment<readonly Cell[]>(900);
export const celebration = new Moment<true>(2500);
/** It stays until the player does something else. */
export const message = signal<string | undefined>(undefined);
