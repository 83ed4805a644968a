import { WideButton } from './library.js';
import { loadLanguage, loadScript } from './scripts.js';
import {
  Button,
  editorUrl,
  Fragment,
  h,
  Modal,
  translate,
  useRefEffect,
  useState,
} from './wordpress.js';

/** `<gomoku-editor>`, which starts from the block's game and writes each change back. */
function Board({ values, change }) {
  const holder = useRefEffect((node) => {
    loadLanguage(document, document.documentElement.lang);
    loadScript(document, editorUrl);
    const editor = document.createElement('gomoku-editor');
    const { size, rules, position: value } = values;
    for (const [name, text] of Object.entries({ size, rules, value })) {
      if (text) editor.setAttribute(name, text);
    }
    // The game names its own size, which the author may have changed there.
    editor.addEventListener('change', () => change({ position: editor.value, size: undefined }));
    node.append(editor);
    return () => editor.remove();
  }, []);
  return h('div', { ref: holder });
}

export function BoardEditor({ as = WideButton, values, change }) {
  const [isOpen, setOpen] = useState(false);
  const title = translate('Edit on a board');
  const close = () => setOpen(false);
  // The editor cannot read an address, and would replace the file with an empty board.
  if (values.src) return null;
  return h(
    Fragment,
    null,
    h(as, { onClick: () => setOpen(true) }, title),
    isOpen &&
      h(
        Modal,
        { title, className: 'parlor-board-editor', isFullScreen: true, onRequestClose: close },
        h(Board, { values, change }),
        h(Button, { variant: 'primary', onClick: close }, translate('Done')),
      ),
  );
}
