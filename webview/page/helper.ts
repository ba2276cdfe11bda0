import { createBirpc } from 'birpc';
import type { HelpJobs } from '../../src/core/game/help';

/** Starts the worker that searches, from its source. A page from `file://` can load no other file. */
export function startHelper(source: string): HelpJobs {
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  return createBirpc<HelpJobs>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.addEventListener('message', ({ data }) => receive(data)),
      timeout: -1,
    },
  );
}
