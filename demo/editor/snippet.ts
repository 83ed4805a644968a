import catalog from 'virtual:catalog';
import { proportionsOf, reservation, type Shape } from '../builder/space.js';
import { element, type Values } from '../shared/markup.js';

export interface Use {
  title: string;
  /** With code between backticks. */
  advice: string;
  /** Beside `position`. */
  attributes: Values;
  /** The preset that the builder opens it with. */
  preset: string;
}

export const USES: Record<string, Use> = {
  lesson: {
    title: 'Lesson',
    advice: 'It opens at the start. The reader steps through your moves, comments and variations.',
    attributes: { readonly: '', 'show-move': '0' },
    preset: 'diagram',
  },
  diagram: {
    title: 'Diagram',
    advice: 'It opens at the end of the main line, with numbers on the stones.',
    attributes: { readonly: '' },
    preset: 'diagram',
  },
  problem: {
    title: 'Problem',
    advice:
      'Set up the stones with Black and White, check who is to move, then Play the answer. Mark the end of any other line Right or Wrong. “As a problem” shows which lines count. For each further problem, Add a game, under “Rules, players and games”.',
    attributes: { problem: '', persist: '' },
    preset: 'problem',
  },
};

/** Past this many characters, a lesson is better kept in a file than in a page. */
export const LONGEST_INLINE = 20_000;
export const FILE_NAME = 'gomoku.sgf';

export function snippetOf(sgf: string, { attributes }: Use, shape: Shape): string {
  const source: Values = sgf.length > LONGEST_INLINE ? { src: FILE_NAME } : { position: sgf };
  const script = element('script', { src: 'gomoku-board.js', defer: '' });
  const game = catalog.games['gomoku-board'];
  const style = reservation(game.width, proportionsOf(game, shape));
  return `${script}\n${element('gomoku-board', { ...attributes, ...source, style })}`;
}
