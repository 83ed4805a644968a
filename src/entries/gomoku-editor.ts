import { GomokuEditor } from '../elements/gomoku-editor/gomoku-editor.js';

export { GomokuEditor };

// It is no game, so it has no `<div>` form.
if (globalThis.document && !customElements.get('gomoku-editor')) {
  customElements.define('gomoku-editor', GomokuEditor);
}

declare global {
  interface HTMLElementTagNameMap {
    'gomoku-editor': GomokuEditor;
  }
}
