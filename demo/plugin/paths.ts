import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { EDITOR, TAGS } from '../../games.js';
import { PACK_LANGUAGES } from '../../scripts/build/languages.js';
import { NOTICES_FILE } from '../../scripts/build/licences.js';

export const inProject = (...path: string[]): string =>
  join(fileURLToPath(new URL('../..', import.meta.url)), ...path);

/** The files of dist/ that the site plays from and offers. */
export const DOWNLOADS = [
  'parlor.js',
  'autoload.js',
  ...[...TAGS, EDITOR].map((tag) => `${tag}.js`),
  ...PACK_LANGUAGES.map((language) => `lang/${language}.js`),
  NOTICES_FILE,
  'embed.html',
  'parlor-wordpress.zip',
  'parlor-hugo.zip',
];

export const filesUnder = (folder: string): string[] =>
  readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' })
    .map((name) => inProject(folder, name))
    .filter((path) => statSync(path).isFile());
