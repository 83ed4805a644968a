// The builder's zip: a folder with the scripts, the author's files and a page that works.
import { strToU8, type Zippable, zipSync } from 'fflate';
import catalog from 'virtual:catalog';
import { TAGS } from '../../games.js';
import { encodingLabel, inUtf8 } from '../../src/core/gomoku/formats/encoding.js';
import { saveFile } from '../shared/downloads.js';
import { builtText, NOTICES } from './built-files.js';
import { packOf } from './languages.js';
import { pageOf } from './page.js';
import { AUTOLOAD, type Embed, type Form } from './snippets.js';
import { filesOf } from './state.js';
import { uploads } from './uploads.js';

export const BUNDLE_NAME = 'parlor-game.zip';

function downloadsOf({ file, values }: Embed): string[] {
  const scripts = file === AUTOLOAD ? ['parlor', ...TAGS].map((name) => `${name}.js`) : [];
  // The autoloader, and an iframe without `lang`, load the pack for the page's language.
  const followsPage = file === AUTOLOAD || (file === 'embed.html' && !values.lang);
  const languages = followsPage ? catalog.languages : [values.lang];
  return [file, ...scripts, ...languages.flatMap((tag) => packOf(tag) ?? []), NOTICES];
}

/** By their names in the zip. */
const ownFilesOf = (embed: Embed): Map<string, File> =>
  new Map(
    filesOf(embed)
      .filter((address) => uploads.has(address))
      .map((address) => [
        address.replace(/%[\dA-F]{2}/g, decodeURIComponent),
        uploads.get(address)!.file,
      ]),
  );

export const bundledNames = (embed: Embed): string[] => [
  'index.html',
  ...new Set(downloadsOf(embed).map((name) => name.replace(/\/.*/, '/'))),
  ...ownFilesOf(embed).keys(),
];

export async function saveBundle(embed: Embed, form: Form): Promise<void> {
  // Browsers refuse an integrity hash on a page that is opened from disk.
  const snippet = form.write({ ...embed, folder: '', checksIntegrity: false });
  const entries: Zippable = { 'index.html': strToU8(pageOf(embed, snippet)) };
  for (const name of downloadsOf(embed)) entries[name] = strToU8(await builtText(name));
  const { src, encoding = '' } = embed.values;
  for (const [name, file] of ownFilesOf(embed)) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const isGameFile = file === uploads.get(src)?.file;
    // Photos are already compressed.
    entries[name] = isGameFile
      ? inUtf8(bytes, encodingLabel.parse(encoding))
      : [bytes, { level: 0 }];
  }
  saveFile(BUNDLE_NAME, zipSync(entries), 'application/zip');
}
