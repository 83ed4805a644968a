export * from './play.js';
export * from './position.js';
export * from './tree.js';
export * from './verdicts.js';
