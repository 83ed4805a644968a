import { detach } from './detach.js';

let lastInput: HTMLInputElement | undefined;

/** Asks the player for a file. */
export function chooseFile(accept: string, onFile: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  // iOS garbage-collects a detached input while its dialog is open, so attach it, outside any form.
  detach(lastInput);
  lastInput = document.documentElement.appendChild(input);
  input.style.setProperty('display', 'none', 'important');
  input.addEventListener('click', (event) => event.stopPropagation());
  input.addEventListener('cancel', () => detach(input));
  input.addEventListener('change', () => {
    detach(input);
    const [file] = input.files!;
    if (file) onFile(file);
  });
  input.click();
}

export function download(name: string, content: string | Blob): void {
  // With a text type, some browsers add .txt to the name.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 1000, href);
}
