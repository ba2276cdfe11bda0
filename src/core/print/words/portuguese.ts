import type { Words } from './words';

export const PORTUGUESE: Words = {
  name: 'Nome',
  date: 'Data',
  answers: 'Soluções',
  contents: 'Índice',
  howToPlay: 'Como jogar',
  example: 'Exemplo',
  and: 'e',
  or: 'ou',
  levels: {
    easy: 'fácil',
    medium: 'médio',
    hard: 'difícil',
    expert: 'muito difícil',
    extreme: 'extremo',
  },
  flaws: { none: 'sem solução', multiple: 'várias soluções', unknown: 'solução única não provada' },
  puzzle: (number) => `Desafio ${number}`,
  puzzleCount: (count) => `${count} ${count === 1 ? 'desafio' : 'desafios'}`,
  sheet: (number) => `Folha ${number}`,
  sheetOf: (number, count) => `Folha ${number} de ${count}`,
  set: (number) => `Série ${number}`,
  range: (first, last) => `de ${first} a ${last}`,
  digits: (digits) => `Números ${digits}`,
  hiddenSigns: 'Sinais ocultos',
  rules: {
    fill: (digits) =>
      `Preencha o quadro com os números ${digits}, uma vez em cada linha e uma vez em cada coluna.`,
    fillBySize:
      'Preencha o quadro com os números de 1 até ao tamanho do quadro, uma vez em cada linha e uma vez em cada coluna.',
    fillAsNamed:
      'Preencha o quadro com os números indicados abaixo dele ou, se não houver, de 1 até ao tamanho do quadro, uma vez em cada linha e uma vez em cada coluna.',
    targetAndSign:
      'Os números de cada bloco de contorno grosso devem dar o seu resultado com a operação indicada.',
    target: 'Os números de cada bloco de contorno grosso devem dar o seu resultado.',
    hidden: (two, more) =>
      `Se não houver sinal, usa-se ${two} com duas casas, e ${more} com mais casas.`,
    largestFirst: (signs) => `Com ${signs} começa-se pelo número maior.`,
    zero: 'O 0 pode ser dividido, e dá 0, mas não se pode dividir por 0.',
    given: 'Um bloco de uma só casa mostra o seu número.',
    repeat: 'Um número pode repetir-se num bloco, mas nunca numa linha ou coluna.',
  },
  steps: {
    given: 'Este quadro leva 1, 2 e 3. Comece pelo bloco de uma só casa: ele mostra o 3.',
    pair: (calculation) =>
      `No bloco sombreado só servem 1 e 3: ${calculation}. A linha de cima já tem o 3, por isso este fica abaixo do 1.`,
    rest: (calculation) =>
      `Cada linha e coluna precisa de 1, 2 e 3, o que decide o resto. Confira os blocos: ${calculation}.`,
  },
  request: {
    only: (signs) => `só ${signs}`,
    givens: (count) => `${count} ${count === 1 ? 'casa dada' : 'casas dadas'}`,
    largestCage: (cells) => `maior bloco ${cells}`,
    anySize: (signs) => `${signs} de qualquer tamanho`,
    symmetry: (id) => `simetria ${id}`,
    technique: (id) => `técnica ${id}`,
    seed: (seed) => `semente ${seed}`,
  },
};
