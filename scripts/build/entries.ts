import { fileURLToPath } from 'node:url';

export const entryPath = (name: string): string =>
  fileURLToPath(new URL(`../../src/entries/${name}.ts`, import.meta.url));
