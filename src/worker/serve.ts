import { createBirpc } from 'birpc';

/** What a browser worker's `self` and Node's `parentPort` have in common. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
}

export function serveOn(port: Port, functions: object): void {
  createBirpc(functions, {
    post: (message) => port.postMessage(message),
    on: (receive) => port.addEventListener('message', (event) => receive(event.data)),
  });
}
