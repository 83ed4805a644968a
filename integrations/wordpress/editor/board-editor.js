import { loadLanguage, loadScript } from './scripts.js';
import { Button, editorUrl, h, Modal, translate, useRefEffect, useState } from './wordpress.js';

/** `<gomoku-editor>`, which starts from the block's game and writes each change back. */
function Board({ values, change }) {
  const holder = useRefEffect((node) => {
    loadScript(document, editorUrl);
    loadLanguage(document, document.documentElement.lang);
    const editor = document.createElement('gomoku-editor');
    for (const name of ['size', 'rules'].filter((one) => values[one])) {
      editor.setAttribute(name, values[name]);
    }
    editor.addEventListener('change', () => change({ position: editor.value }));
    node.append(editor);
    void customElements.whenDefined('gomoku-editor').then(() => {
      if (values.position) editor.value = values.position;
    });
    return () => editor.remove();
  }, []);
  return h('div', { ref: holder });
}

export function BoardEditor({ values, change }) {
  const [isOpen, setOpen] = useState(false);
  const title = translate('Edit on a board');
  return h(
    'div',
    { className: 'parlor-buttons' },
    // The editor cannot read an address, and would replace the file with an empty board.
    h(
      Button,
      { variant: 'secondary', disabled: !!values.src, onClick: () => setOpen(true) },
      title,
    ),
    isOpen &&
      h(
        Modal,
        { title, className: 'parlor-board-editor', onRequestClose: () => setOpen(false) },
        h(Board, { values, change }),
      ),
  );
}
