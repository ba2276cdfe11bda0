import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { Cancelled, Engine } from '../../../src/extension/engine/engine';
import { startNodeThread } from '../../../src/extension/engine/nodeThread';
import { digitsOf, puzzleOf } from '../../support/puzzles';
import { SMALL, SMALL_SOLUTION } from '../../support/small';

/** The real jobs, and two that misbehave. */
const WORKER = `
  import { jobs } from './src/protocol/jobs';
  import { serveOn } from './src/worker/serve';
  const spin = (counter) => { for (;;) Atomics.add(counter, 0, 1); };
  export const serve = (port) => serveOn(port, { ...jobs, spin, die: () => process.exit(3) });`;

describe('the engine', () => {
  let source, engine;
  before(() => {
    const stdin = { contents: WORKER, resolveDir: '.' };
    source = buildSync({ stdin, bundle: true, globalName: 'worker', write: false }).outputFiles[0]
      .text;
  });
  beforeEach(() => (engine = new Engine(async () => startNodeThread(source))));
  afterEach(() => engine.dispose());

  async function assertSolves(signal) {
    const { solution } = await engine.run((jobs) => jobs.solve(puzzleOf(SMALL)), signal);
    assert.deepEqual(solution, digitsOf(SMALL_SOLUTION));
  }

  it('stops a search that never yields, and the request behind it works', async () => {
    const [counter, controller] = [new Int32Array(new SharedArrayBuffer(4)), new AbortController()];
    const spinning = engine.run((jobs) => jobs.spin(counter), controller.signal);
    const next = assertSolves();
    while (Atomics.load(counter, 0) === 0) await sleep(5);
    controller.abort();
    await assert.rejects(spinning, Cancelled);
    await next;
    const stoppedAt = Atomics.load(counter, 0);
    await sleep(100);
    assert.equal(Atomics.load(counter, 0), stoppedAt);
  });

  it('cancels a waiting job without harm to the running one', async () => {
    const controller = new AbortController();
    const [running, waiting] = [assertSolves(), assertSolves(controller.signal)];
    controller.abort();
    await assert.rejects(waiting, Cancelled);
    await running;
  });

  it('tells the caller when the worker dies, and replaces it', async () => {
    await assert.rejects(
      engine.run((jobs) => jobs.die()),
      /The worker stopped \(exit code 3\)/,
    );
    await assertSolves();
  });

  it('tells the caller when the worker cannot start', async () => {
    const broken = new Engine(async () => startNodeThread('throw new Error("no bundle")'));
    await assert.rejects(
      broken.run((jobs) => jobs.solve()),
      /The worker stopped \(no bundle\)/,
    );
  });

  it("passes on a job's own error", async () => {
    await assert.rejects(
      engine.run((jobs) => jobs.solve(undefined)),
      TypeError,
    );
    await assertSolves();
  });
});
