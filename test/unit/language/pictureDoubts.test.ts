import assert from 'node:assert/strict';
import { format } from '../../../src/core/language/format';
import { parse } from '../../../src/core/language/parse';
import {
  doubtsIn,
  notesSettledBy,
  withDoubts,
  withoutNotes,
} from '../../../src/core/language/pictureDoubts';
import { SMALL } from '../../support/small';

const DOUBTS = [
  { cells: [0, 1, 2], message: 'A clue (9+): faint.' },
  { cells: [2, 3], message: 'A wall.' },
  { cells: [0, 3, 4, 5], message: 'Many cages.' },
  { cells: [], message: 'The whole picture.' },
];
const text = withDoubts(SMALL, DOUBTS);
const read = (text) => doubtsIn(parse(text)).map(({ cells, message }) => ({ cells, message }));

describe("a picture's doubts in the text", () => {
  it('leave the puzzle as it is, and outlast formatting and CRLF', () => {
    assert.deepEqual(parse(text).puzzle, parse(SMALL).puzzle);
    assert.deepEqual(read(format(parse(text)).replaceAll('\n', '\r\n')), DOUBTS);
  });

  it('go when their cage is drawn again, unless they are about more', () => {
    const after = (cells) => read(withoutNotes(text, notesSettledBy(parse(text), cells)));
    assert.deepEqual(after([0, 1, 2]), DOUBTS.slice(2));
    assert.deepEqual(after([3, 7]), DOUBTS.toSpliced(1, 1));
    assert.deepEqual(after([13, 14]), DOUBTS);
  });
});
