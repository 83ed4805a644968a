// Caching plugins run minifiers over our scripts that are older than the syntax in them.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { distPath } from '../support/host.js';
import {
  misreadPatternsIn,
  nodesOf,
  sheetsIn,
  templateLiteralsIn,
} from '../support/host/syntax.js';

const scripts = readdirSync(distPath(), { recursive: true }).filter((name) =>
  /^(lang\/)?[\w-]+\.js$/.test(name),
);
const nodesIn = (name: string) => nodesOf(readFileSync(distPath(name), 'utf8'));

it.each(scripts)('%s has nothing that they would misread', (name) => {
  const nodes = nodesIn(name);
  expect(templateLiteralsIn(nodes).length).toBe(0);
  expect(misreadPatternsIn(nodes)).toEqual([]);
});

it('would notice a template literal, or such a pattern', () => {
  expect(templateLiteralsIn(nodesOf('html`<a href=${a}>${`b`}</a>`')).length).toBe(2);
  expect(misreadPatternsIn(nodesOf('a=>/b c/.test(a)'))).toEqual(['/b c/']);
});

it('ships its CSS minified', () => {
  const sheets = sheetsIn(nodesIn('parlor.js'));
  expect(sheets.join('')).toContain('[part=frame]{');
  expect(sheets.filter((sheet) => /\n|\/\*/.test(sheet))).toEqual([]);
});
