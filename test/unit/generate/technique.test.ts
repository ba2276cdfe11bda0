import assert from 'node:assert/strict';
import fs from 'node:fs';
import { explainAll } from '../../../src/core/deduce/explain';
import { TECHNIQUE_IDS, TECHNIQUES } from '../../../src/core/deduce/techniqueIds';
import { generate } from '../../../src/core/generate/generate';
import { requestName } from '../../../src/core/generate/name';
import { readRecipe, storedRecipe, withTechnique } from '../../../src/core/generate/recipe';
import { whyNot } from '../../../src/core/generate/request';

function techniquesOf(request) {
  const { puzzle, grade, problem } = generate({ seed: 'tea', ...request });
  assert.equal(problem, undefined);
  assert.equal(grade.level, request.level);
  return new Set(explainAll(puzzle).steps.map((step) => step.technique));
}

describe('a puzzle for a technique', () => {
  it('can be asked for by each id of the manual, at its level', () => {
    const sections = fs.readFileSync('docs/techniques.md', 'utf8').split(/^## /m).slice(1, 6);
    const documented = sections.flatMap((section) =>
      [...section.matchAll(/^\|[^|]+\|([^|]+)\|/gm)]
        .flatMap(([, ids]) => ids.match(/(?<=`)[a-z-]+(?=`)/g) ?? [])
        .map((id) => `${id} ${section.split('\n')[0].toLowerCase()}`),
    );
    const known = TECHNIQUE_IDS.map((id) => `${id} ${TECHNIQUES[id].level}`);
    assert.deepEqual(known.sort(), documented.sort());
  });

  for (const [technique, size, level, choices] of [
    ['cage-arrangement', 4, 'easy'],
    ['line-needs-cage', 5, 'medium', { hiddenOperators: true }],
    ['naked-triple', 7, 'medium'],
    ['line-total', 5, 'hard', { digits: [0, 1, 2, 3, 4] }],
    ['wide-bounds', 6, 'expert'],
  ]) {
    it(`uses ${technique}, and nothing harder`, () => {
      const used = techniquesOf({ technique, size, level, ...choices });
      assert.equal(
        TECHNIQUE_IDS.findLast((id) => used.has(id)),
        technique,
      );
    });
  }

  it('can be of a harder level', () => {
    const technique = 'cage-claims-digit';
    assert.ok(techniquesOf({ technique, size: 5, level: 'hard' }).has(technique));
  });

  it('is refused at once where it cannot be had', () => {
    const refusal = (technique, size, level, more) => whyNot({ technique, size, level, ...more });
    assert.match(refusal('x-wing', 6, 'easy'), /at least expert/);
    assert.match(refusal('jellyfish', 6, 'expert'), /8×8 or larger/);
    assert.match(refusal('given', 4, 'easy', { givens: 0 }), /no givens/);
    assert.match(refusal('line-product', 6, 'hard', { digits: [0, 1, 2, 3, 4, 5] }), /holds a 0/);
    assert.match(refusal('x-wing', 6, 'expert', { operators: ['divide'] }), /these choices/);
  });

  it('is named and remembered with its technique', () => {
    const recipe = withTechnique({ size: 4, level: 'easy', hiddenOperators: true }, 'x-wing');
    assert.equal(requestName({ ...recipe, seed: 'a' }), '6×6 expert a (uses x-wing, hidden signs)');
    assert.equal(readRecipe(storedRecipe(recipe)).technique, 'x-wing');
  });

  it('drops the choices that rule it out', () => {
    const recipe = withTechnique({ size: 7, level: 'easy', operators: ['divide'] }, 'parity');
    assert.deepEqual(recipe, { size: 7, level: 'hard', technique: 'parity' });
  });
});
