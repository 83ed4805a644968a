// Lit's licence asks that its text go with every copy.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { distPath, TAGS } from '../support/host.js';

const LICENCE = readFileSync('node_modules/lit/LICENSE', 'utf8').trim();
const NOTICES = 'THIRD-PARTY-LICENSES.txt';

it.each(['parlor.js', ...TAGS.map((tag) => `${tag}.js`), 'embed.html', NOTICES])(
  "%s holds Lit's licence",
  (name) => expect(readFileSync(distPath(name), 'utf8').includes(LICENCE)).toBe(true),
);

it.each(['parlor-wordpress.zip', 'parlor-hugo.zip'])('%s holds it as a file', (name) => {
  const files = unzipSync(readFileSync(distPath(name)));
  const path = Object.keys(files).find((each) => each.endsWith(NOTICES));
  expect(strFromU8(files[path])).toContain(LICENCE);
});
