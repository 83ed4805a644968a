import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { EDITOR } from '../../games.js';
import type { Catalog, Game } from '../../integrations/catalog.js';
import { takesPictureSeries } from '../../integrations/series-days.js';
import { LIT_NOTICE, NOTICES_FILE } from './licences.js';
import { wordPressScript } from './wordpress-editor.js';

/** Text, by its path in a zip. */
type Files = Record<string, string>;

const read = (path: string): string => readFileSync(path, 'utf8');
const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const filesIn = (folder: string): Files =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(folder, path)).isFile())
      .sort()
      .map((path) => [path.replaceAll(sep, '/'), read(join(folder, path))]),
  );

const under = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

const fileForEachGame = (
  { games }: Catalog,
  fileOf: (tag: string, game: Game) => [path: string, text: string],
): Files => Object.fromEntries(Object.entries(games).map((entry) => fileOf(...entry)));

const builtFiles = (paths: string[]): Files =>
  Object.fromEntries(paths.map((path) => [path, read(`dist/${path}`)]));

const sharedFiles = (catalog: Catalog): Files => ({
  'parlor.js': read('dist/parlor.js'),
  ...builtFiles(catalog.languages.map((language) => `lang/${language}.js`)),
  'catalog.json': json(catalog),
  LICENSE: read('LICENSE'),
  [NOTICES_FILE]: LIT_NOTICE,
});

/** The pictures of a series in the Media Library, and the days that some of them have. */
const SERIES_ATTRIBUTES = { ids: { type: 'array' }, dates: { type: 'string' } };

const blockMetadata = (tag: string, { title, description, attributes }: Game) => ({
  apiVersion: 3,
  name: `parlor/${tag}`,
  title,
  description,
  category: 'media',
  keywords: ['game', 'parlor', tag],
  textdomain: 'parlor-games',
  attributes: {
    ...Object.fromEntries(attributes.map(({ name }) => [name, { type: 'string' }])),
    ...(takesPictureSeries({ attributes }) && SERIES_ATTRIBUTES),
  },
  supports: { html: false, align: ['wide', 'full'], spacing: { margin: ['top', 'bottom'] } },
  example: { viewportWidth: 400 },
  editorScript: 'parlor-editor',
  editorStyle: 'parlor-editor',
});

/** WordPress's translation tools find only literal calls, so each label is written out as one. */
function labelsInPhp(labels: string[]): string {
  const rows = labels
    .map((label) => `'${label.replace(/['\\]/g, '\\$&')}'`)
    .map((literal) => {
      const note = literal.includes('%s') ? '\t/* translators: %s: A name or a date. */\n' : '';
      return `${note}\t${literal} => __( ${literal}, 'parlor-games' ),\n`;
    });
  return `<?php\ndefined( 'ABSPATH' ) || exit;\n\nreturn array(\n${rows.join('')});\n`;
}

const BUILD_FILES = [
  'LICENSE',
  'games.js',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'scripts/build.ts',
];

/** The plugin directory asks for the source of minified scripts, and for what builds them. */
const sourceFiles = (): Files =>
  Object.assign(
    {},
    ...['src', 'scripts/build', 'integrations'].map((folder) => under(folder, filesIn(folder))),
    ...BUILD_FILES.map((path) => ({ [path]: read(path) })),
  );

async function wordPressFiles(catalog: Catalog): Promise<Files> {
  const plugin = filesIn('integrations/wordpress/plugin');
  const { version } = JSON.parse(read('package.json'));
  return under('parlor-games', {
    ...plugin,
    ...sharedFiles(catalog),
    'parlor-games.php': plugin['parlor-games.php'].replace('{version}', version),
    'readme.txt': plugin['readme.txt'].replaceAll('{version}', version),
    'languages/labels.php': labelsInPhp(Object.keys(JSON.parse(plugin['languages/de.json']))),
    ...builtFiles([...Object.keys(catalog.games), EDITOR].map((tag) => `${tag}.js`)),
    'editor.js': await wordPressScript('index.tsx'),
    'classic.js': await wordPressScript('classic.ts'),
    ...under('source', sourceFiles()),
    ...fileForEachGame(catalog, (tag, game) => [
      `blocks/${tag}/block.json`,
      json(blockMetadata(tag, game)),
    ]),
  });
}

const shortcodeOf = (partial: string): string =>
  `{{- partial "parlor/shortcode.html" (dict "shortcode" . "partial" "parlor/${partial}.html") -}}\n`;

const hugoFiles = (catalog: Catalog): Files => ({
  ...filesIn('integrations/hugo'),
  ...under('assets/parlor', {
    ...sharedFiles(catalog),
    ...builtFiles([...Object.keys(catalog.games), 'autoload'].map((name) => `${name}.js`)),
  }),
  ...fileForEachGame(catalog, (tag) => [`layouts/shortcodes/${tag}.html`, shortcodeOf('game')]),
  ...fileForEachGame(catalog, (tag) => [`layouts/shortcodes/${tag}.xml`, shortcodeOf('feed')]),
});

function writeZip(path: string, files: Files): void {
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  writeFileSync(path, zipSync(Object.fromEntries(entries)));
}

/** The builder's catalog, the WordPress plugin and the Hugo shortcodes. The zips hold dist/parlor.js, so build that first. */
export async function buildIntegrations(catalog: Catalog): Promise<void> {
  writeFileSync('dist/catalog.json', json(catalog));
  writeZip('dist/parlor-wordpress.zip', await wordPressFiles(catalog));
  writeZip('dist/parlor-hugo.zip', hugoFiles(catalog));
}
