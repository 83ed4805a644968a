// The builder's zip: a folder with the scripts, the author's files and a page that works.
import { type Zippable, zipSync } from 'fflate';
import catalog from 'virtual:catalog';
import { encodingLabel, inUtf8 } from '../../src/core/gomoku/formats/encoding.js';
import { escapeHtml } from '../shared/markup.js';
import { packOf } from './languages.js';
import type { Embed, Form } from './snippets.js';
import { filesOf } from './state.js';
import { uploads } from './uploads.js';

export const BUNDLE_NAME = 'parlor-game.zip';

function downloadsOf({ file, values }: Embed): string[] {
  // Without `lang`, an iframe loads the pack for its parent page's language.
  const languages = file === 'embed.html' && !values.lang ? catalog.languages : [values.lang];
  return [file, ...languages.flatMap((tag) => packOf(tag) ?? []), 'THIRD-PARTY-LICENSES.txt'];
}

const ownFilesOf = (embed: Embed): File[] =>
  [...new Set(filesOf(embed))].flatMap((address) => uploads.get(address)?.file ?? []);

export const bundledNames = (embed: Embed): string[] => [
  'index.html',
  ...new Set(downloadsOf(embed).map((name) => name.replace(/\/.*/, '/'))),
  ...ownFilesOf(embed).map(({ name }) => name),
];

/** It has no integrity hashes, which browsers refuse on a page that is opened from disk. */
const pageOf = (embed: Embed, form: Form): string => `<!doctype html>
<html lang="${escapeHtml(embed.values.lang ?? 'en')}" style="color-scheme:${embed.isDark ? 'dark' : 'light'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(embed.values.heading ?? embed.game.title)}</title>
<body style="margin:16px;font-family:system-ui,sans-serif">
${form.write({ ...embed, folder: '', checksIntegrity: false })}
</body>
</html>
`;

async function bytesOf(name: string): Promise<Uint8Array> {
  const response = await fetch(name);
  if (!response.ok) throw Error(`${name} could not be fetched (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function saveBundle(embed: Embed, form: Form): Promise<void> {
  const entries: Zippable = { 'index.html': new TextEncoder().encode(pageOf(embed, form)) };
  for (const name of downloadsOf(embed)) entries[name] = await bytesOf(name);
  const { src, encoding = '' } = embed.values;
  for (const file of ownFilesOf(embed)) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const isGameFile = file === uploads.get(src)?.file;
    // Photos are already compressed.
    entries[file.name] = isGameFile
      ? inUtf8(bytes, encodingLabel.parse(encoding))
      : [bytes, { level: 0 }];
  }
  const href = URL.createObjectURL(new Blob([zipSync(entries)], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: BUNDLE_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
