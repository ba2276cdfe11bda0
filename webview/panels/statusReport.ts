import type { Beat } from '../../src/core/deduce/step';
import type { Diagnostic } from '../../src/core/language/diagnostic';
import type { Offer } from './offer';

/** What the status region says. There is one thing at a time, the most pressing. */
export interface Report {
  readonly tone: 'plain' | 'lesson' | 'win' | 'mistake' | 'doubt';
  readonly title?: string;
  readonly lines: readonly string[];
  readonly beat?: Beat;
  readonly faults?: readonly Diagnostic[];
  readonly offers?: readonly Offer[];
  /** "2 of 5" */
  readonly place?: string;
  readonly close?: () => void;
}
