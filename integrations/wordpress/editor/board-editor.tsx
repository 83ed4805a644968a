import { Button, Modal } from '@wordpress/components';
import { useRefEffect } from '@wordpress/compose';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { WideButton } from './library.js';
import { editorUrl } from './plugin-data.js';
import { loadLanguage, loadScript } from './scripts.js';
import type { ActionProps, Block } from './types.js';

/** `<gomoku-editor>`, which starts from the block's game and writes each change back. */
function Board({ values, change }: Pick<Block, 'values' | 'change'>) {
  const container = useRefEffect<HTMLDivElement>((node) => {
    loadLanguage(document, document.documentElement.lang);
    loadScript(document, editorUrl);
    const editor = document.createElement('gomoku-editor') as HTMLElement & { value: string };
    const { size, rules, position: value } = values;
    for (const [name, text] of Object.entries({ size, rules, value })) {
      if (text) editor.setAttribute(name, text);
    }
    // The SGF holds the size, which the author may have changed in the editor.
    editor.addEventListener('change', () => change({ position: editor.value, size: undefined }));
    node.append(editor);
    return () => editor.remove();
  }, []);
  return <div ref={container} />;
}

export function BoardEditor({ as: OpenButton = WideButton, values, change }: ActionProps) {
  const [isOpen, setOpen] = useState(false);
  const title = __('Edit on a board', 'parlor-games');
  const close = () => setOpen(false);
  // The editor cannot read an address, and would replace the file with an empty board.
  if (values.src) return null;
  return (
    <>
      <OpenButton onClick={() => setOpen(true)}>{title}</OpenButton>
      {isOpen && (
        <Modal title={title} className="parlor-board-editor" isFullScreen onRequestClose={close}>
          <Board values={values} change={change} />
          <Button variant="primary" onClick={close}>
            {__('Done', 'parlor-games')}
          </Button>
        </Modal>
      )}
    </>
  );
}
