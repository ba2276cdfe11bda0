import type { Words } from './words';

const PUZZLES: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: 'łamigłówka',
  few: 'łamigłówki',
};

export const POLISH: Words = {
  name: 'Imię i nazwisko',
  date: 'Data',
  answers: 'Rozwiązania',
  contents: 'Spis treści',
  howToPlay: 'Zasady gry',
  example: 'Przykład',
  and: 'i',
  or: 'lub',
  levels: {
    easy: 'łatwy',
    medium: 'średni',
    hard: 'trudny',
    expert: 'bardzo trudny',
    extreme: 'ekstremalny',
  },
  flaws: {
    none: 'brak rozwiązania',
    multiple: 'wiele rozwiązań',
    unknown: 'nie dowiedziono jednoznaczności',
  },
  puzzle: (number) => `Zadanie ${number}`,
  puzzleCount: (count) =>
    `${count} ${PUZZLES[new Intl.PluralRules('pl').select(count)] ?? 'łamigłówek'}`,
  sheet: (number) => `Karta ${number}`,
  sheetOf: (number, count) => `Karta ${number} z ${count}`,
  set: (number) => `Zestaw ${number}`,
  range: (first, last) => `od ${first} do ${last}`,
  digits: (digits) => `Liczby ${digits}`,
  hiddenSigns: 'Ukryte znaki',
  rules: {
    fill: (digits) =>
      `Wpisz liczby ${digits} tak, aby każda wystąpiła raz w każdym wierszu i raz w każdej kolumnie.`,
    fillBySize:
      'Wpisz liczby od 1 do rozmiaru diagramu tak, aby każda wystąpiła raz w każdym wierszu i raz w każdej kolumnie.',
    fillAsNamed:
      'Wpisz liczby podane pod diagramem, a jeśli ich nie ma, od 1 do rozmiaru diagramu. Każda występuje raz w każdym wierszu i raz w każdej kolumnie.',
    targetAndSign:
      'Liczby w każdym obszarze otoczonym grubą linią muszą dać jego wynik we wskazanym działaniu.',
    target: 'Liczby w każdym obszarze otoczonym grubą linią muszą dać jego wynik.',
    hidden: (two, more) =>
      `Gdy nie ma znaku, użyj ${two} dla dwóch pól, a ${more} dla większej liczby pól.`,
    largestFirst: (signs) => `Przy ${signs} zacznij od największej liczby.`,
    zero: 'Zero można podzielić, co daje 0, ale nie wolno dzielić przez 0.',
    given: 'Obszar z jednego pola podaje swoją liczbę.',
    repeat: 'Liczba może się powtórzyć w obszarze, ale nigdy w wierszu ani w kolumnie.',
  },
  steps: {
    given:
      'W ten diagram wpisuje się 1, 2 i 3. Zacznij od obszaru z jednego pola: podaje on liczbę 3.',
    pair: (calculation) =>
      `Do szarego obszaru pasują tylko 1 i 3: ${calculation}. W górnym wierszu jest już 3, więc 3 trafia pod 1.`,
    rest: (calculation) =>
      `W każdym wierszu i kolumnie muszą być 1, 2 i 3. Stąd wynika reszta. Sprawdź obszary: ${calculation}.`,
  },
  request: {
    only: (signs) => `tylko ${signs}`,
    givens: (count) => `podane pola: ${count}`,
    largestCage: (cells) => `największy obszar: ${cells}`,
    anySize: (signs) => `${signs} dowolnej wielkości`,
    symmetry: (id) => `symetria ${id}`,
    technique: (id) => `technika ${id}`,
    seed: (seed) => `ziarno ${seed}`,
  },
};
