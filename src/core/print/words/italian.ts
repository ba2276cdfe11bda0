import type { Words } from './words';

export const ITALIAN: Words = {
  name: 'Nome',
  date: 'Data',
  answers: 'Soluzioni',
  contents: 'Indice',
  howToPlay: 'Come si gioca',
  example: 'Esempio',
  and: 'e',
  or: 'o',
  levels: {
    easy: 'facile',
    medium: 'medio',
    hard: 'difficile',
    expert: 'esperto',
    extreme: 'estremo',
  },
  flaws: {
    none: 'nessuna soluzione',
    multiple: 'più soluzioni',
    unknown: 'unicità non dimostrata',
  },
  puzzle: (number) => `Schema ${number}`,
  puzzleCount: (count) => `${count} ${count === 1 ? 'schema' : 'schemi'}`,
  sheet: (number) => `Scheda ${number}`,
  sheetOf: (number, count) => `Scheda ${number} di ${count}`,
  set: (number) => `Serie ${number}`,
  range: (first, last) => `da ${first} a ${last}`,
  digits: (digits) => `Numeri ${digits}`,
  hiddenSigns: 'Segni nascosti',
  rules: {
    fill: (digits) =>
      `Riempi la griglia con i numeri ${digits}, una volta in ogni riga e una volta in ogni colonna.`,
    fillBySize:
      'Riempi la griglia con i numeri da 1 alla dimensione della griglia, una volta in ogni riga e una volta in ogni colonna.',
    fillAsNamed:
      'Riempi la griglia con i numeri indicati sotto, o altrimenti da 1 alla dimensione della griglia, una volta in ogni riga e una volta in ogni colonna.',
    targetAndSign:
      'I numeri di ogni blocco dal bordo spesso devono dare il suo risultato con l’operazione indicata.',
    target: 'I numeri di ogni blocco dal bordo spesso devono dare il suo risultato.',
    hidden: (two, more) =>
      `Se manca il segno, si usa ${two} con due caselle, e ${more} con più caselle.`,
    largestFirst: (signs) => `Con ${signs} si parte dal numero più grande.`,
    zero: 'Lo 0 si può dividere, e dà 0, ma non si può dividere per 0.',
    given: 'Un blocco di una sola casella mostra il suo numero.',
    repeat: 'Un numero può ripetersi in un blocco, ma mai in una riga o in una colonna.',
  },
  steps: {
    given:
      'In questa griglia vanno 1, 2 e 3. Comincia dal blocco di una sola casella: mostra il 3.',
    pair: (calculation) =>
      `Nel blocco grigio vanno solo 1 e 3: ${calculation}. La riga in alto ha già il 3, quindi questo va sotto l’1.`,
    rest: (calculation) =>
      `In ogni riga e colonna servono 1, 2 e 3, e così si trova il resto. Controlla i blocchi: ${calculation}.`,
  },
  request: {
    only: (signs) => `solo ${signs}`,
    givens: (count) => `${count} ${count === 1 ? 'casella data' : 'caselle date'}`,
    largestCage: (cells) => `blocco massimo ${cells}`,
    anySize: (signs) => `${signs} di ogni dimensione`,
    symmetry: (id) => `simmetria ${id}`,
    technique: (id) => `tecnica ${id}`,
    seed: (seed) => `seme ${seed}`,
  },
};
