import assert from 'node:assert/strict';
import { digitOfKey, nameOfKey, shortcutFor } from '../../../webview/keyboard';

describe('a key press', () => {
  for (const [keyboard, key, code, digit] of [
    ['the digit row', '4', 'Digit4', 4],
    ['the numpad', '4', 'Numpad4', 4],
    ['the numpad with Shift on Windows', 'ArrowLeft', 'Numpad4', 4],
    ['AZERTY with Shift', '2', 'Digit2', 2],
    ['AZERTY without Shift', 'é', 'Digit2', 2],
    ['a layout that moves the digits', '7', 'Digit2', 7],
    ['the Russian question mark', '?', 'Digit7', undefined],
    ['an arrow', 'ArrowLeft', 'ArrowLeft', undefined],
    ['a function key', 'F1', 'F1', undefined],
  ]) {
    it(`on ${keyboard} is ${digit ?? 'no digit'}`, () =>
      assert.equal(digitOfKey({ key, code }), digit));
  }

  for (const [keyboard, key, code, name] of [
    ['Russian', 'т', 'KeyN', 'n'],
    ['Russian with Shift', 'Р', 'KeyH', 'h'],
    ['Russian with Shift', ',', 'Slash', '?'],
    ['Greek', 'ε', 'KeyE', 'e'],
    ['Dvorak', 'P', 'KeyR', 'p'],
    ['German', 'ö', 'Semicolon', 'ö'],
  ]) {
    it(`of ${key} on ${keyboard} is ${name}`, () =>
      assert.equal(nameOfKey({ key, code, shiftKey: keyboard.includes('Shift') }), name));
  }

  it('is written with ⌘ on a Mac alone', () => {
    assert.equal(shortcutFor('Ctrl+Z, Ctrl+Shift+Z', 'Macintosh'), '⌘Z, ⇧⌘Z');
    assert.equal(shortcutFor('Ctrl+Z', 'Windows NT'), 'Ctrl+Z');
  });
});
