// Written by `npm run docs` from games.js, the rest of which no page should load.

/** A game's script needs every tag, to tell the parameters of any game's link from the page's own. */
export const TAGS = ['slide-puzzle', 'gomoku-board', 'snake-game'];
