import { Worker } from 'node:worker_threads';
import type { Thread } from './thread';

export function startNodeThread(source: string): Thread {
  const script = `${source};worker.serve(require('node:worker_threads').parentPort)`;
  const worker = new Worker(script, { eval: true });
  return {
    post: (message) => worker.postMessage(message),
    onMessage: (listener) => worker.on('message', listener),
    onDeath(listener) {
      worker.on('error', (error) => listener(error.message));
      worker.on('exit', (code) => listener(`exit code ${code}`));
    },
    terminate: () => void worker.terminate(),
  };
}
