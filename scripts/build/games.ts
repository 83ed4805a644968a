import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const entries = new URL('../../src/entries/', import.meta.url);

export const entryPath = (name: string): string => fileURLToPath(new URL(`${name}.ts`, entries));

/** For authors. It has a script and a module of its own, and is in nothing else. */
export const EDITOR = 'gomoku-editor';

/** Every other entry that is named like a custom element is a game. */
export const TAGS = readdirSync(entries)
  .filter((file) => /^[a-z]+-[a-z]+\.ts$/.test(file))
  .map((file) => file.replace('.ts', ''))
  .filter((name) => name !== EDITOR);
