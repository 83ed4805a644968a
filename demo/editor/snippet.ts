import { element, type Values } from '../shared/markup.js';

export interface Use {
  title: string;
  /** With code between backticks. */
  advice: string;
  /** Beside `position`. */
  attributes: Values;
}

export const USES: Record<string, Use> = {
  lesson: {
    title: 'Lesson',
    advice: 'It opens at the start. The reader steps through your moves, comments and variations.',
    attributes: { readonly: '', 'show-move': '0' },
  },
  diagram: {
    title: 'Diagram',
    advice: 'It opens at the end of the main line, with numbers on the stones.',
    attributes: { readonly: '' },
  },
  problem: {
    title: 'Problem',
    advice:
      'The reader plays from the start, and your moves answer. Mark the ends of your lines Right or Wrong; with no such mark, the main line is the answer. Add a game for each further problem.',
    attributes: { problem: '' },
  },
};

/** Past this many characters, a lesson is better kept in a file than in a page. */
export const LONGEST_INLINE = 20_000;
export const FILE_NAME = 'gomoku.sgf';

export function snippetOf(sgf: string, { attributes }: Use): string {
  const source: Values =
    sgf.length > LONGEST_INLINE ? { src: FILE_NAME } : { position: sgf.trim() };
  const script = element('script', { src: 'gomoku-board.js', defer: '' });
  return `${script}\n${element('gomoku-board', { ...attributes, ...source })}`;
}
