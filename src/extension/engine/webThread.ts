import type { Thread } from './thread';

/** The web extension host refuses a worker at the extension's own URL, so this uses a Blob. */
export function startWebThread(source: string): Thread {
  const url = URL.createObjectURL(
    new Blob([source, ';worker.serve(self)'], { type: 'text/javascript' }),
  );
  const worker = new Worker(url);
  return {
    post: (message) => worker.postMessage(message),
    onMessage: (listener) => worker.addEventListener('message', (event) => listener(event.data)),
    onDeath: (listener) => worker.addEventListener('error', (event) => listener(event.message)),
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
