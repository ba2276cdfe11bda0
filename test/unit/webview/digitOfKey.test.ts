import assert from 'node:assert/strict';
import { digitOfKey } from '../../../webview/digitOfKey';

describe('a key press', () => {
  for (const [keyboard, key, code, digit] of [
    ['the digit row', '4', 'Digit4', 4],
    ['the numpad', '4', 'Numpad4', 4],
    ['the numpad with Shift on Windows', 'ArrowLeft', 'Numpad4', 4],
    ['AZERTY with Shift', '2', 'Digit2', 2],
    ['AZERTY without Shift', 'é', 'Digit2', 2],
    ['a layout that moves the digits', '7', 'Digit2', 7],
    ['an arrow', 'ArrowLeft', 'ArrowLeft', undefined],
    ['a function key', 'F1', 'F1', undefined],
  ]) {
    it(`on ${keyboard} is ${digit ?? 'no digit'}`, () =>
      assert.equal(digitOfKey({ key, code }), digit));
  }
});
