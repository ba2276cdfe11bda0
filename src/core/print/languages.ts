import { signOf, type Sign } from '../puzzle/operators';

/** The signs for multiplying and for dividing. */
export const NOTATIONS = ['×÷', '×:', '·:', '·÷'] as const;
export type Notation = (typeof NOTATIONS)[number];
export const STANDARD_NOTATION: Notation = '×÷';

/** Each language's own name, and the signs that are usual in its home country's schools. */
export const LANGUAGES = {
  en: { name: 'English', notation: '×÷' },
  de: { name: 'Deutsch', notation: '·:' },
  fr: { name: 'Français', notation: '×÷' },
  es: { name: 'Español', notation: '×:' },
  pt: { name: 'Português', notation: '×:' },
  it: { name: 'Italiano', notation: '×:' },
  nl: { name: 'Nederlands', notation: '×:' },
  pl: { name: 'Polski', notation: '·:' },
  tr: { name: 'Türkçe', notation: '×÷' },
  el: { name: 'Ελληνικά', notation: '×:' },
} as const satisfies Record<string, { name: string; notation: Notation }>;
export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** Takes "de", "DE", "de-AT" and "de_DE.UTF-8". */
export function readLanguage(tag: string): Language | undefined {
  const [code] = tag.toLowerCase().split(/[-_]/);
  return LANGUAGE_CODES.find((known) => known === code);
}

export function signIn([multiply, divide]: Notation, sign: Sign): string {
  if (sign === 'multiply') return multiply;
  return sign === 'divide' ? divide : signOf(sign);
}
