import type { Words } from './words';

export const DUTCH: Words = {
  name: 'Naam',
  date: 'Datum',
  answers: 'Oplossingen',
  contents: 'Inhoud',
  howToPlay: 'Spelregels',
  example: 'Voorbeeld',
  and: 'en',
  or: 'of',
  levels: {
    easy: 'makkelijk',
    medium: 'gemiddeld',
    hard: 'moeilijk',
    expert: 'expert',
    extreme: 'extreem',
  },
  flaws: {
    none: 'geen oplossing',
    multiple: 'meerdere oplossingen',
    unknown: 'unieke oplossing niet bewezen',
  },
  puzzle: (number) => `Puzzel ${number}`,
  puzzleCount: (count) => `${count} ${count === 1 ? 'puzzel' : 'puzzels'}`,
  sheet: (number) => `Blad ${number}`,
  sheetOf: (number, count) => `Blad ${number} van ${count}`,
  set: (number) => `Reeks ${number}`,
  range: (first, last) => `${first} t/m ${last}`,
  digits: (digits) => `Getallen ${digits}`,
  hiddenSigns: 'Verborgen tekens',
  rules: {
    fill: (digits) =>
      `Vul de getallen ${digits} in, één keer in elke rij en één keer in elke kolom.`,
    fillBySize:
      'Vul de getallen van 1 tot en met de grootte van het rooster in, één keer in elke rij en één keer in elke kolom.',
    fillAsNamed:
      'Vul de getallen in die onder het rooster staan, of anders 1 tot en met de grootte van het rooster, één keer in elke rij en één keer in elke kolom.',
    targetAndSign:
      'De getallen in elk dik omlijnd blok geven met het rekenteken de uitkomst van dat blok.',
    target: 'De getallen in elk dik omlijnd blok geven samen de uitkomst van dat blok.',
    hidden: (two, more) =>
      `Staat er geen teken, gebruik dan ${two} bij twee vakjes, en ${more} bij meer vakjes.`,
    largestFirst: (signs) => `Bij ${signs} begin je met het grootste getal.`,
    zero: 'Je mag 0 delen, dat geeft 0, maar je mag niet door 0 delen.',
    given: 'Een blok van één vakje toont zijn getal.',
    repeat: 'Een getal mag vaker in een blok staan, maar nooit vaker in een rij of kolom.',
  },
  steps: {
    given: 'In dit rooster komen 1, 2 en 3. Begin met het blok van één vakje: dat toont de 3.',
    pair: (calculation) =>
      `In het grijze blok passen alleen 1 en 3: ${calculation}. De bovenste rij heeft al een 3, dus deze komt onder de 1.`,
    rest: (calculation) =>
      `In elke rij en kolom horen 1, 2 en 3. Zo vind je de rest. Controleer de blokken: ${calculation}.`,
  },
  request: {
    only: (signs) => `alleen ${signs}`,
    givens: (count) => `${count} gegeven`,
    largestCage: (cells) => `grootste blok ${cells}`,
    anySize: (signs) => `${signs} in elke grootte`,
    symmetry: (id) => `symmetrie ${id}`,
    technique: (id) => `techniek ${id}`,
    seed: (seed) => `startwaarde ${seed}`,
  },
};
