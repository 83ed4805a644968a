import { html, render } from 'lit/html.js';
import { loadScript } from '../shared/load-script.js';
import type { Values } from '../shared/markup.js';

/** Opens `<gomoku-editor>` over the page. Each edit is handed on at once, so closing loses nothing. */
export function editPosition(start: Partial<Values>, set: (position: string) => void): void {
  loadScript('gomoku-editor.js');
  const editor = document.createElement('gomoku-editor') as HTMLElement & { value: string };
  for (const [name, text] of Object.entries(start)) {
    if (text) editor.setAttribute(name, text);
  }
  editor.addEventListener('change', () => set(editor.value.trim()));

  const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: 'Gomoku editor' });
  render(
    html`<form method="dialog">
        <h2>Play, mark and explain</h2>
        <button class="button primary">Done</button>
      </form>
      ${editor}`,
    dialog,
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
