// Caching plugins run minifiers over our scripts that are older than the syntax in them.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { distPath } from '../support/host.js';
import { nodesOf, sheetsIn, templateLiteralsIn } from '../support/host/syntax.js';

const scripts = readdirSync(distPath(), { recursive: true }).filter((name) =>
  /^(lang\/)?[\w-]+\.js$/.test(name),
);
const nodesIn = (name: string) => nodesOf(readFileSync(distPath(name), 'utf8'));

it.each(scripts)('%s has no template literal, in which they would strip spaces', (name) => {
  expect(templateLiteralsIn(nodesIn(name)).length).toBe(0);
});

it('would notice a template literal', () => {
  expect(templateLiteralsIn(nodesOf('html`<a href=${a}>${`b`}</a>`')).length).toBe(2);
});

it('ships its CSS minified', () => {
  const sheets = sheetsIn(nodesIn('parlor.js'));
  expect(sheets.join('')).toContain('[part=frame]{');
  expect(sheets.filter((sheet) => /\n|\/\*/.test(sheet))).toEqual([]);
});
