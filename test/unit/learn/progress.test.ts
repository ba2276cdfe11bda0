import assert from 'node:assert/strict';
import fs from 'node:fs';
import { collect, mergeArchive, readArchive, writeArchive } from '../../../src/core/game/archive';
import { COURSE } from '../../../src/core/learn/course';
import { progressOf } from '../../../src/core/learn/progress';
import { suggestedTopic } from '../../../src/core/learn/suggestion';
import { FIXTURES } from '../../support/puzzles';
import { World } from '../../support/world';

const STORED = fs.readFileSync(`${FIXTURES}/stored/course-v2.json`, 'utf8');
const KEPT = [
  { topic: 'rules', isRead: true, right: 0 },
  { topic: 'given', isRead: true, right: 1 },
];

async function progressIn(world) {
  const { course } = world.open().library;
  await world.settle(course.events());
  return course.progress;
}

describe('progress in the course', () => {
  it('opens as version 2 stored it', async () => {
    const world = new World();
    world.files.set('course/k3-1.json', STORED);
    assert.deepEqual(await progressIn(world), KEPT);
  });

  it('adds up over two windows, through a disk that fails for a while', async () => {
    const world = new World();
    const windows = [world.open(), world.open()];
    world.fails = () => true;
    for (const { library } of windows) library.course.record('parity', 'right');
    await world.settle();
    assert.equal(windows[0].library.course.progress[0].right, 1);
    assert.match(windows[0].trouble, /EBUSY/);
    world.fails = () => false;
    await world.wait(1);
    assert.deepEqual(await progressIn(world), [{ topic: 'parity', isRead: false, right: 2 }]);
  });

  it('travels in an archive, and counts once however often it is imported', async () => {
    const [home, away] = [new World(), new World()];
    home.files.set('course/k3-1.json', STORED);
    const { value } = readArchive(
      writeArchive(await home.settle(collect(home.open().library, []))),
    );
    for (const added of [4, 0])
      assert.equal((await away.settle(mergeArchive(away.open().library, value))).course, added);
    assert.deepEqual(await progressIn(away), KEPT);
  });

  it('is not left out of an archive in silence', async () => {
    const world = new World();
    world.fails = (_, path) => path.startsWith('course');
    await assert.rejects(world.settle(collect(world.open().library, [])), /cannot be read/);
  });
});

describe('the course suggests', () => {
  const learnt = (topic) =>
    ['read', 'right', 'right', 'right'].map((result) => ({ topic, result }));
  const after = (...events) => suggestedTopic(progressOf(events.flat())).id;

  it('the rules first, and then each topic until three drills are right', () => {
    assert.equal(after(), 'rules');
    assert.equal(after({ topic: 'rules', result: 'read' }), 'given');
    assert.equal(after(learnt('given').slice(0, 3), { topic: 'given', result: 'helped' }), 'given');
    assert.equal(after(learnt('given')), 'one-digit-left');
  });

  it('what follows the latest topic, past the rare ones, and at the end what was skipped', () => {
    assert.equal(after(learnt('x-wing'), learnt('cage-limits')), 'line-total');
    assert.equal(after(learnt('trial')), 'rules');
    assert.equal(after({ topic: 'from-a-later-release', result: 'read' }), 'rules');
  });

  it('the rare ones last, and then what was practised longest ago', () => {
    const all = COURSE.map(({ id }) => id);
    assert.equal(after(...all.filter((id) => id !== 'jellyfish').map(learnt)), 'jellyfish');
    assert.equal(after(...all.map(learnt), learnt('given')), 'one-digit-left');
  });
});
