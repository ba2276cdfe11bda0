import type { Words } from './words';

export const FRENCH: Words = {
  name: 'Nom',
  date: 'Date',
  answers: 'Solutions',
  contents: 'Sommaire',
  howToPlay: 'Règles du jeu',
  example: 'Exemple',
  and: 'et',
  or: 'ou',
  levels: {
    easy: 'facile',
    medium: 'moyen',
    hard: 'difficile',
    expert: 'expert',
    extreme: 'extrême',
  },
  flaws: {
    none: 'aucune solution',
    multiple: 'plusieurs solutions',
    unknown: 'unicité non démontrée',
  },
  puzzle: (number) => `Grille ${number}`,
  puzzleCount: (count) => `${count} ${count === 1 ? 'grille' : 'grilles'}`,
  sheet: (number) => `Fiche ${number}`,
  sheetOf: (number, count) => `Fiche ${number} sur ${count}`,
  set: (number) => `Série ${number}`,
  range: (first, last) => `de ${first} à ${last}`,
  digits: (digits) => `Nombres ${digits}`,
  hiddenSigns: 'Signes cachés',
  rules: {
    fill: (digits) =>
      `Remplis la grille avec les nombres ${digits}, une seule fois par ligne et par colonne.`,
    fillBySize:
      'Remplis la grille avec les nombres de 1 à la taille de la grille, une seule fois par ligne et par colonne.',
    fillAsNamed:
      'Remplis la grille avec les nombres indiqués dessous, ou sinon de 1 à la taille de la grille, une seule fois par ligne et par colonne.',
    targetAndSign:
      'Les nombres de chaque bloc entouré d’un trait épais doivent donner son résultat, avec l’opération indiquée.',
    target: 'Les nombres de chaque bloc entouré d’un trait épais doivent donner son résultat.',
    hidden: (two, more) =>
      `Sans signe, on utilise ${two} pour deux cases, et ${more} pour davantage de cases.`,
    largestFirst: (signs) => `Pour ${signs} on commence par le plus grand nombre.`,
    zero: 'On peut diviser 0, ce qui donne 0, mais pas diviser par 0.',
    given: 'Un bloc d’une seule case indique son nombre.',
    repeat: 'Un nombre peut se répéter dans un bloc, mais jamais dans une ligne ou une colonne.',
  },
  steps: {
    given:
      'Cette grille se remplit avec 1, 2 et 3. Commence par le bloc d’une seule case\u00a0: il indique 3.',
    pair: (calculation) =>
      `Seuls 1 et 3 conviennent au bloc gris\u00a0: ${calculation}. La ligne du haut a déjà son 3, donc ce 3 va sous le 1.`,
    rest: (calculation) =>
      `Chaque ligne et chaque colonne contient 1, 2 et 3, ce qui donne le reste. Vérifie les blocs\u00a0: ${calculation}.`,
  },
  request: {
    only: (signs) => `${signs} seulement`,
    givens: (count) => `${count} ${count < 2 ? 'case donnée' : 'cases données'}`,
    largestCage: (cells) => `plus grand bloc ${cells}`,
    anySize: (signs) => `${signs} de toute taille`,
    symmetry: (id) => `symétrie ${id}`,
    technique: (id) => `technique ${id}`,
    seed: (seed) => `graine ${seed}`,
  },
};
