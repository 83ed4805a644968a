export { type GameFile, readGames, readingGames } from './read.js';
export * from './write.js';
