import { signal } from '@preact/signals';
import { MAX_PICTURE_BYTES } from '../../src/core/formats/picture';
import type { FromLoadPage, ToLoadPage } from '../../src/protocol/loading';

/** What became of the file that was last given to the page. */
export const intake = signal<ToLoadPage>({ type: 'idle' });
export const isDraggedOver = signal(false);

/** Sends the host each file that is pasted or dropped on the page. */
export function takeFiles(send: (message: FromLoadPage) => void): void {
  async function sendFile(file: File): Promise<void> {
    // A byte past the limit is enough for the host to refuse it.
    const bytes = new Uint8Array(await file.slice(0, MAX_PICTURE_BYTES + 1).arrayBuffer());
    send({ type: 'bytes', name: file.name, bytes });
  }
  function take(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    // The Explorer's files come as their addresses.
    const uri = data?.getData('application/vnd.code.uri-list').split(/\s/, 1)[0];
    if (!file && !uri) return;
    event.preventDefault();
    if (uri) send({ type: 'uri', uri });
    else if (file)
      sendFile(file).catch(() => {
        intake.value = { type: 'failed', problem: `${file.name} cannot be read.` };
      });
  }

  window.addEventListener('message', (event: MessageEvent<ToLoadPage>) => {
    intake.value = event.data;
  });
  window.addEventListener('paste', (event) => {
    // A spreadsheet puts a picture of its cells on the clipboard beside their text.
    const isTyping = event.target instanceof HTMLTextAreaElement;
    if (!isTyping || !event.clipboardData?.getData('text/plain')) take(event, event.clipboardData);
  });
  // VS Code's own listeners, further up, would take the drag away from the page.
  for (const type of ['dragenter', 'dragover'] as const)
    document.addEventListener(type, (event) => {
      event.preventDefault();
      event.stopPropagation();
      isDraggedOver.value = true;
    });
  document.addEventListener('dragleave', () => (isDraggedOver.value = false));
  document.addEventListener('drop', (event) => {
    isDraggedOver.value = false;
    take(event, event.dataTransfer);
  });
}
