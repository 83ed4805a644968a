export interface Use {
  title: string;
  /** With code between backticks. */
  advice: string;
  /** Beside `position`. An empty value is a bare attribute. */
  attributes: Record<string, string>;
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

const ENTITIES: Record<string, string> = { '&': 'amp', '"': 'quot', '<': 'lt', '>': 'gt' };

/** Plain ASCII on one line, so that neither a page's encoding nor its editor can change it. */
const escaped = (text: string): string =>
  text.replace(
    /[&"<>]|[^ -~]/gu,
    (character) => `&${ENTITIES[character] ?? `#${character.codePointAt(0)}`};`,
  );

export function snippetOf(sgf: string, { attributes }: Use): string {
  const source = sgf.length > LONGEST_INLINE ? { src: FILE_NAME } : { position: sgf.trim() };
  const list = Object.entries({ ...attributes, ...source }).map(([name, value]) =>
    value ? `${name}="${escaped(value)}"` : name,
  );
  return `<script src="gomoku-board.js" defer></script>\n<gomoku-board ${list.join(' ')}></gomoku-board>`;
}
