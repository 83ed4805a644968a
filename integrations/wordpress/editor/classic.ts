// The classic editor's Add game dialog, whose markup is in classic-editor.php.
import type { ChosenMedia } from '@wordpress/block-editor';
import { firstDayAfter } from '../../series-days.js';
import type { Start } from '../../starts.js';
import { addressOf, GAME_FILE_TYPES } from './media.js';
import type { Values } from './types.js';

interface Choice extends Start {
  /** What the Media Library is asked for first. */
  media: 'pictures' | 'picture' | 'file' | '';
}

interface MediaFrame {
  on(event: 'select', listener: () => void): MediaFrame;
  open(): void;
  state(): { get(name: 'selection'): { toJSON(): ChosenMedia[] } };
}

declare const wp: {
  media: ((options: object) => MediaFrame) & { editor: { insert(html: string): void } };
  shortcode: { string(options: { tag: string; attrs: Values; type: 'single' }): string };
};

function insert({ tag }: Choice, attrs: Values): void {
  wp.media.editor.insert(wp.shortcode.string({ tag, attrs, type: 'single' }));
}

function valuesWith({ media, values }: Choice, chosen: ChosenMedia[]): Values {
  if (media === 'picture') return { ...values, image: addressOf(chosen[0], 'large') };
  if (media === 'pictures') {
    return { ...values, ids: chosen.map(({ id }) => id).join(), since: firstDayAfter({}, values) };
  }
  // The file holds its own position and size.
  const others = Object.entries(values).filter(([name]) => !['position', 'size'].includes(name));
  return { ...Object.fromEntries(others), src: chosen[0].url };
}

function choose(choice: Choice): void {
  if (!choice.media) return insert(choice, choice.values);
  const frame = wp.media({
    title: choice.title,
    multiple: choice.media === 'pictures' && 'add',
    library: { type: choice.media === 'file' ? GAME_FILE_TYPES : 'image' },
  });
  const chosen = (): ChosenMedia[] => frame.state().get('selection').toJSON();
  frame.on('select', () => insert(choice, valuesWith(choice, chosen()))).open();
}

// A page may have several editors, and add more later.
document.addEventListener('click', ({ target }) => {
  const button = target instanceof Element ? target.closest('button') : null;
  const holder = button?.closest<HTMLElement>('.parlor-insert');
  if (!button || !holder) return;
  const dialog = holder.querySelector('dialog')!;
  if (!dialog.open) return dialog.showModal();
  dialog.close();
  Object.assign(window, { wpActiveEditor: holder.dataset.editor });
  if (button.dataset.start) choose(JSON.parse(button.dataset.start));
});
