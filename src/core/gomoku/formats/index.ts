export { readGameFile } from './read.js';
export { type GameFile, type Label, mainLine, type MoveNode, playLine } from './tree.js';
export { FILE_FORMATS, writeGameFile } from './write.js';
