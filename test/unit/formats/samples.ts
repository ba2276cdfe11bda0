/** One puzzle of our own, in each of the formats. No flip or turn of it is the same puzzle. */
export const STANDARD = '9+ 1,2,3\n2÷ 4,8\n8x 5,9,13\n4+ 6,10\n4x 7,11\n1- 12,16\n4 14\n3 15\n';
export const KEEN_ID = '4:b_7a_ba_a3,a9d2m8a4m4s1s1';
export const KEEN_STANDARD = '9+ 1,2,3\n2÷ 4,8\n8x 5,9,13\n4+ 6,10\n4x 7,11\n1- 12,16\n1- 14,15\n';

const BLOCKS = `A
1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3
T
9 0 0 2\n8 4 4 0\n0 0 0 1\n0 4 3 0
S
+ 0 0 /\n* + * 0\n0 0 0 -\n0 1 1 0
V
0 0 1\n1 1 1\n1 1 1\n1 1 1
H
1 0 0\n1 0 1\n1 0 1\n0 1 0
`;
const OBJECT = JSON.stringify({ id: 7, data: BLOCKS.replaceAll('\n', '\r\n'), size: 4 });
const ACTIONS = { '+': 'ADD', '÷': 'DIVIDE', x: 'MULTIPLY', '-': 'SUBTRACT', '': 'NONE' };

export function gauguin({ width = 4, values = [1, 2, 3, 4], showOperators = true } = {}) {
  const cages = [...STANDARD.matchAll(/(\d+)(\S?) (.*)/g)].map(([, target, sign, cells]) => ({
    action: `ACTION_${ACTIONS[sign]}`,
    result: Number(target),
    cellNumbers: cells.split(',').map((cell) => cell - 1),
  }));
  const variant = { gridSize: { width, height: 4 }, options: { showOperators } };
  return JSON.stringify({ variant, cells: values.map((value) => ({ value })), cages }, null, 1);
}

export const LETTERS = 'aaab\ncdeb\ncdef\nc43f\n\na: 9+\nb: 2/\nc: 8*\nd: 4+\ne: 4*\nf: 1-\n';

/** The formats that are made of lines, which people retype and programs pad. */
export const OF_LINES = {
  kenkenpuzzle: BLOCKS,
  janko: '4 4\n9+ . . 2/\n8* 4+ 4* .\n. . . 1-\n. 4 3 .\n1 1 1 2\n3 4 5 2\n3 4 5 6\n3 7 8 6\n',
  'region CSV':
    '#kenken ours\nr1.9+,r1,r1,r2.2/\nr3.8*,r4.4+,r5.4*,r2\nr3,r4,r5,r6.1-\nr3,r7.4,r8.3,r6\n',
  A1: '4\n+9 a1 b1 c1\n2 / D1 D2\n*8 a2 a3 a4\n4+ b2 b3\nx4 c2 c3\n-1 d3 d4\n4 = b4\n3 c4\n',
  'letters with colons': LETTERS,
  'letters with the sign first':
    '4\nAAAB\nCDEB\nCDEF\nCGHF\nA+9\nB/2\nC * 8\nD+4\nE*4\nF - 1\nG = 4\nH+3\n',
  'spaced letters, and digits as names':
    'A A A a\nC D E a\nC D E 1\nC 2 3 1\nA 9 +\na 2 /\nC 8 x\nD 4 +\nE 4 x\n1 1 -\n2 4\n',
  'letters under their clues':
    'a=9+ b=2/ c=8x d=4+ e=4x f=1- g=4 x=3\na a a b\nc d e b\nc d e f\nc g x f\n# 1 2 3 4\n',
  'letters with their clues in order': 'AAAB\nCDEB\nCDEF\nCGHF\n9+\n2/\n8*\n4+\n4*\n1-\n4\n3\n',
};

export const SAMPLES = {
  ...OF_LINES,
  'kenkenpuzzle JSON': OBJECT,
  'kenkenpuzzle base64': btoa(OBJECT),
  Gauguin: gauguin(),
};
