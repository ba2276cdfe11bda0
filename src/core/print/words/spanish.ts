import type { Words } from './words';

export const SPANISH: Words = {
  name: 'Nombre',
  date: 'Fecha',
  answers: 'Soluciones',
  contents: 'Índice',
  howToPlay: 'Cómo se juega',
  example: 'Ejemplo',
  and: 'y',
  or: 'o',
  levels: {
    easy: 'fácil',
    medium: 'medio',
    hard: 'difícil',
    expert: 'experto',
    extreme: 'extremo',
  },
  flaws: {
    none: 'sin solución',
    multiple: 'varias soluciones',
    unknown: 'solución única sin demostrar',
  },
  puzzle: (number) => `Reto ${number}`,
  puzzleCount: (count) => `${count} ${count === 1 ? 'reto' : 'retos'}`,
  sheet: (number) => `Ficha ${number}`,
  sheetOf: (number, count) => `Ficha ${number} de ${count}`,
  set: (number) => `Serie ${number}`,
  range: (first, last) => `del ${first} al ${last}`,
  digits: (digits) => `Números ${digits}`,
  hiddenSigns: 'Signos ocultos',
  rules: {
    fill: (digits) =>
      `Completa la cuadrícula con los números ${digits}, una vez en cada fila y una vez en cada columna.`,
    fillBySize:
      'Completa la cuadrícula con los números del 1 al tamaño de la cuadrícula, una vez en cada fila y una vez en cada columna.',
    fillAsNamed:
      'Completa la cuadrícula con los números indicados debajo o, si no los hay, del 1 al tamaño de la cuadrícula, una vez en cada fila y una vez en cada columna.',
    targetAndSign:
      'Los números de cada región de borde grueso deben dar su resultado con la operación indicada.',
    target: 'Los números de cada región de borde grueso deben dar su resultado.',
    hidden: (two, more) =>
      `Si no hay signo, se usa ${two} con dos casillas, y ${more} con más casillas.`,
    largestFirst: (signs) => `Con ${signs} se empieza por el número mayor.`,
    zero: 'El 0 se puede dividir, y da 0, pero no se puede dividir entre 0.',
    given: 'Una región de una sola casilla muestra su número.',
    repeat: 'Un número puede repetirse en una región, pero nunca en una fila o una columna.',
  },
  steps: {
    given:
      'Esta cuadrícula lleva 1, 2 y 3. Empieza por la región de una sola casilla: muestra el 3.',
    pair: (calculation) =>
      `En la región gris solo valen 1 y 3: ${calculation}. La fila de arriba ya tiene su 3, así que este va debajo del 1.`,
    rest: (calculation) =>
      `Cada fila y columna necesita 1, 2 y 3, y así sale el resto. Comprueba las regiones: ${calculation}.`,
  },
  request: {
    only: (signs) => `solo ${signs}`,
    givens: (count) => `${count} ${count === 1 ? 'casilla dada' : 'casillas dadas'}`,
    largestCage: (cells) => `región mayor ${cells}`,
    anySize: (signs) => `${signs} de cualquier tamaño`,
    symmetry: (id) => `simetría ${id}`,
    technique: (id) => `técnica ${id}`,
    seed: (seed) => `semilla ${seed}`,
  },
};
