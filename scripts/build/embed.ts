import { readFile, writeFile } from 'node:fs/promises';
import { COMPILE_HINT } from './bundles.js';
import { classicScript } from './classic-script.js';
import { entryPath } from './entries.js';
import { PACK_LANGUAGES } from './languages.js';
import type { GameSummary } from './manifest.js';

function inlineScript(code: string): string {
  if (/<\/?script/i.test(code)) throw Error('A script that holds a script tag cannot be inlined');
  return `<script>${code}</script>`;
}

/** The page for iframes. It holds dist/parlor.js, so that it is one file to upload. */
export async function buildEmbed(games: GameSummary[]): Promise<void> {
  const names = games.map(({ tag, attributes }) => [tag, attributes.map(({ name }) => name)]);
  const code = await classicScript(entryPath('embed'), {
    ATTRIBUTES: JSON.stringify(Object.fromEntries(names)),
    PACK_LANGUAGES: JSON.stringify(PACK_LANGUAGES),
  });
  // An inline script is compiled on the page's own thread, where the hint would only add work.
  const parlor = (await readFile('dist/parlor.js', 'utf8')).replace(COMPILE_HINT, '');
  const scripts = [parlor, code].map(inlineScript).join('');
  const page = await readFile('src/entries/embed.html', 'utf8');
  await writeFile(
    'dist/embed.html',
    page.replace('<!-- scripts -->', () => scripts),
  );
}
