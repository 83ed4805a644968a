import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { buildReference } from '../../scripts/build/reference.js';

const pages = await buildReference();

test.each([...pages.keys()])('%s says what the source says', async (path) => {
  const committed = await readFile(new URL(`../../${path}`, import.meta.url), 'utf8');
  expect(committed, 'Run `npm run docs`').toBe(pages.get(path));
});
