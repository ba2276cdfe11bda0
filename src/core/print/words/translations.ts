import type { Language } from '../languages';
import { DUTCH } from './dutch';
import { ENGLISH } from './english';
import { FRENCH } from './french';
import { GERMAN } from './german';
import { GREEK } from './greek';
import { ITALIAN } from './italian';
import { POLISH } from './polish';
import { PORTUGUESE } from './portuguese';
import { SPANISH } from './spanish';
import { TURKISH } from './turkish';
import type { Words } from './words';

export const WORDS: Readonly<Record<Language, Words>> = {
  en: ENGLISH,
  de: GERMAN,
  fr: FRENCH,
  es: SPANISH,
  pt: PORTUGUESE,
  it: ITALIAN,
  nl: DUTCH,
  pl: POLISH,
  tr: TURKISH,
  el: GREEK,
};
