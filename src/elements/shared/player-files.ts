import type { Game } from '../../core/game.js';
import { showsControl } from './controls.js';
import type { Kit } from './kit.js';

/** Asks the player for a file. The input stays outside any page, so no form can hold it. */
export function chooseFile(accept: string, onFile: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.onchange = () => input.files![0] && onFile(input.files![0]);
  input.click();
}

export function download(name: string, text: string): void {
  // With a text type, some browsers add .txt to the name.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 1000, href);
}

/** Takes files that are dropped on the game, where its `open` control shows. */
export function acceptDrops<G extends Game>(kit: Kit<G>, onFile: (file: File) => void): void {
  for (const type of ['dragover', 'drop']) {
    kit.screen.root.addEventListener(type, (event) => {
      const { types, files } = (event as DragEvent).dataTransfer!;
      const isOnGame = (event.target as Element).closest('[part=frame]');
      if (!isOnGame || !types.includes('Files') || !showsControl(kit, 'open')) return;
      event.preventDefault();
      if (type === 'drop' && files[0]) onFile(files[0]);
    });
  }
}
