// The one list of games, in the order in which they are offered. The build, the lint, the tests,
// the site and the integrations read it. docs/development.md says what a game's folders export.

/**
 * @typedef {object} ListedGame
 * @property {string} tag Names its element, its entry and its folder in src/elements.
 * @property {string} name Names its folder in src/core.
 * @property {string} title In English, for the builder and WordPress.
 * @property {string[]} counters The words of its `counters` attribute.
 * @property {Sample} sample How the tests win it.
 * @property {number} [rim] Cells round the grid, both sides together. Default: 0.
 * @property {number} [wall] Pixels round the grid, both sides together. Default: 0.
 * @property {number} [gzipCeiling] The most bytes that its script may have. Default: in bench/budgets.ts.
 * @property {string} [art] Its picture in the builder, under demo/public. Default: Parlor's mark.
 * @property {Icon} [icon] Its WordPress block's icon. Default: WordPress's own for games.
 */

/**
 * @typedef {object} Sample
 * @property {string} attributes HTML for a game that is won in a few moves.
 * @property {{ x: number, y: number }[]} [cells] Choosing these in turn wins it. A game that is
 *   played in another way has a driver of its own in the tests.
 */

/**
 * @typedef {object} Icon SVG paths on a grid of 24.
 * @property {string} lines The path to stroke.
 * @property {string} solids The path to fill.
 */

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** @type {ListedGame[]} */
export const GAMES = [
  {
    tag: 'slide-puzzle',
    name: 'puzzle',
    title: 'Sliding puzzle',
    counters: ['moves', 'time', 'best'],
    sample: { attributes: 'tiles="1 2 3 0 5 6 4 7 8"' },
    gzipCeiling: 83_000,
    art: 'art/slide-puzzle.svg',
    icon: {
      lines: 'M4.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM16.5 14v5.5M14 17l2.5 2.5L19 17',
      solids: 'M12.75 3.75h7.5v7.5h-7.5z',
    },
  },
  {
    tag: 'gomoku-board',
    name: 'gomoku',
    title: 'Gomoku',
    counters: ['moves', 'time', 'best', 'score'],
    sample: {
      attributes: 'size="9"',
      // The opener makes five in the second row.
      cells: [0, 0, 1, 1, 2, 2, 3, 3, 4].map((x, move) => ({ x, y: move % 2 ? 3 : 1 })),
    },
    rim: 1,
    gzipCeiling: 132_000,
    art: 'art/gomoku-board.svg',
    icon: {
      lines: disc(16.75, 7.25, 3.25) + disc(7.25, 16.75, 3.25),
      solids: disc(7.25, 7.25, 4) + disc(16.75, 16.75, 4),
    },
  },
  {
    tag: 'snake-game',
    name: 'snake',
    title: 'Snake',
    counters: ['time', 'best', 'score'],
    sample: { attributes: 'size="12x9" seed="174" speed="0" target="2"' },
    wall: 8,
    gzipCeiling: 76_000,
    art: 'art/snake-game.svg',
    icon: {
      lines: 'M4 19h12.5a3.5 3.5 0 0 0 0-7h-9a3.25 3.25 0 0 1 0-6.5H11',
      solids: disc(12, 5.5, 2.5) + disc(19, 5.5, 1.5),
    },
  },
];

export const TAGS = GAMES.map(({ tag }) => tag);

/** A tool for authors, not a game. It has a script and a module, and is not in parlor.js. */
export const EDITOR = 'gomoku-editor';

/** @type {(tag: string) => ListedGame} */
export function listedGame(tag) {
  const game = GAMES.find((one) => one.tag === tag);
  if (!game) throw Error(`<${tag}> is not in games.js`);
  return game;
}
