export { type GameFile, setAsideWarning, type UnreadGame, unreadGamesOf } from './game-list.js';
export { readGames, readingGames } from './read.js';
export * from './write.js';
