import assert from 'node:assert/strict';
import { classicRules, makeRules } from '../../../src/core/puzzle/rules';
import { readNumberKey } from '../../../webview/typing';

/** The number that these keys leave in a cell. */
function typed(rules, keys) {
  let [held, value] = [];
  for (const key of [...keys].map(Number)) {
    const { digit, mayGoOn } = readNumberKey(rules, key, held);
    [held, value] = [mayGoOn ? key : undefined, rules.values[digit - 1] ?? value];
  }
  return value;
}

describe('number keys', () => {
  it('give every digit of a puzzle as it is written, also straight after another of two keys', () => {
    for (const rules of [
      classicRules(12),
      makeRules([0, 1, 10, 11, 99]),
      makeRules([2, 3, 11, 13, 23]),
    ])
      for (const value of rules.values)
        for (const before of ['', '11']) assert.equal(typed(rules, before + value), value);
  });

  it('replace a 1 with a digit that makes no number with it', () => {
    assert.equal(typed(classicRules(12), '13'), 3);
    assert.equal(typed(classicRules(9), '12'), 2);
  });

  it('need no second key where one number alone begins with the first', () => {
    assert.equal(typed(makeRules([2, 3, 5, 7, 11]), '1'), 11);
  });
});
