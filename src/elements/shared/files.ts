import { fail } from '../../core/settings.js';
import { decodeText } from './decode-text.js';

export async function readFileText(file: Blob): Promise<string> {
  if (!file?.arrayBuffer) fail('A game file is a string or a Blob');
  if (file.size > 5 * 2 ** 20) fail('The file is over 5 MB');
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** Asks the player for a file. The input stays outside any page, so no form can hold it. */
export function chooseFile(accept: string, onFile: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.onchange = () => input.files![0] && onFile(input.files![0]);
  input.click();
}

/** Takes files that are dropped on an element, while `isOpen` says so. */
export function acceptDrops(
  target: EventTarget,
  signal: AbortSignal,
  isOpen: () => boolean,
  onFile: (file: File) => void,
): void {
  for (const type of ['dragover', 'drop']) {
    target.addEventListener(
      type,
      (event) => {
        const { types, files } = (event as DragEvent).dataTransfer!;
        const isOnGame = (event.target as Element).closest('[part=frame]');
        if (!isOnGame || !types.includes('Files') || !isOpen()) return;
        event.preventDefault();
        if (type === 'drop' && files[0]) onFile(files[0]);
      },
      { signal },
    );
  }
}

export function download(name: string, text: string): void {
  // With a text type, some browsers add .txt to the name.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 1000, href);
}
