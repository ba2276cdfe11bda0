import type { Words } from './words';

export const GERMAN: Words = {
  name: 'Name',
  date: 'Datum',
  answers: 'Lösungen',
  contents: 'Inhalt',
  howToPlay: 'So wird gespielt',
  example: 'Beispiel',
  and: 'und',
  or: 'oder',
  levels: {
    easy: 'leicht',
    medium: 'mittel',
    hard: 'schwer',
    expert: 'sehr schwer',
    extreme: 'extrem',
  },
  flaws: {
    none: 'keine Lösung',
    multiple: 'mehrere Lösungen',
    unknown: 'Eindeutigkeit nicht bewiesen',
  },
  puzzle: (number) => `Rätsel ${number}`,
  puzzleCount: (count) => `${count} Rätsel`,
  sheet: (number) => `Blatt ${number}`,
  sheetOf: (number, count) => `Blatt ${number} von ${count}`,
  set: (number) => `Satz ${number}`,
  range: (first, last) => `${first} bis ${last}`,
  digits: (digits) => `Zahlen ${digits}`,
  hiddenSigns: 'Ohne Rechenzeichen',
  rules: {
    fill: (digits) =>
      `Trage die Zahlen ${digits} so ein, dass jede in jeder Zeile und jeder Spalte genau einmal steht.`,
    fillBySize:
      'Trage die Zahlen von 1 bis zur Größe des Gitters so ein, dass jede in jeder Zeile und jeder Spalte genau einmal steht.',
    fillAsNamed:
      'Trage die unter dem Gitter genannten Zahlen ein, sonst die von 1 bis zur Größe des Gitters. Jede steht in jeder Zeile und jeder Spalte genau einmal.',
    targetAndSign:
      'Die Zahlen in jedem dick umrandeten Käfig ergeben mit seinem Rechenzeichen die Zielzahl.',
    target: 'Die Zahlen in jedem dick umrandeten Käfig ergeben seine Zielzahl.',
    hidden: (two, more) =>
      `Fehlt das Rechenzeichen, ist bei zwei Feldern ${two} möglich, bei mehr Feldern ist nur ${more} erlaubt.`,
    largestFirst: (signs) => `Bei ${signs} beginnst du mit der größten Zahl.`,
    zero: 'Die 0 darf geteilt werden, das ergibt 0. Durch 0 darfst du nicht teilen.',
    given: 'Ein Käfig aus einem Feld verrät seine Zahl.',
    repeat: 'In einem Käfig darf sich eine Zahl wiederholen, in einer Zeile oder Spalte nie.',
  },
  steps: {
    given:
      'In dieses Gitter gehören 1, 2 und 3. Beginne mit dem Käfig aus einem Feld: Er verrät die 3.',
    pair: (calculation) =>
      `In den grauen Käfig passen nur 1 und 3: ${calculation}. Oben steht schon eine 3, also kommt die 3 unter die 1.`,
    rest: (calculation) =>
      `Jede Zeile und Spalte braucht 1, 2 und 3. Daraus folgt der Rest. Prüfe die Käfige: ${calculation}.`,
  },
  request: {
    only: (signs) => `nur ${signs}`,
    givens: (count) => `${count} ${count === 1 ? 'Vorgabe' : 'Vorgaben'}`,
    largestCage: (cells) => `größter Käfig ${cells}`,
    anySize: (signs) => `${signs} in jeder Größe`,
    symmetry: (id) => `Symmetrie ${id}`,
    technique: (id) => `Technik ${id}`,
    seed: (seed) => `Startwert ${seed}`,
  },
};
