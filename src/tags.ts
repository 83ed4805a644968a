/**
 * The tags of games.js. Each game's script needs them all, to tell the parameters of any game's
 * link from those of the page, whichever scripts have loaded.
 */
export const TAGS = ['slide-puzzle', 'gomoku-board', 'snake-game'];
