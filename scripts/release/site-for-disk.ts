// A page that is opened from disk may load no module, and nothing marked `crossorigin`.
import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { buildSync } from 'esbuild';
import { filesUnder } from '../../demo/plugin/paths.js';

/** By path, with forward slashes. */
type Files = Record<string, Uint8Array>;

const PAGE = /^[^/]+\.html$/;
const MODULE = /^assets\/.+\.js$/;
const MODULE_TAG = /<script type="module" crossorigin src="\.\/(.+?)">/g;

/** A module and all that it imports, as one classic script. The wrapper allows a top-level `await`. */
const classicScriptOf = (path: string): Uint8Array =>
  buildSync({
    entryPoints: [path],
    bundle: true,
    format: 'esm',
    minify: true,
    define: { 'import.meta': 'importMeta' },
    banner: { js: '(async (importMeta) => {"use strict";' },
    footer: { js: '})({ url: document.currentScript.src });' },
    write: false,
  }).outputFiles[0].contents;

/** A page of Vite's, with a classic script in the place of each of its modules. */
function pageForDisk(folder: string, name: string): Files {
  const page = readFileSync(join(folder, name), 'utf8');
  const modules = [...page.matchAll(MODULE_TAG)].map(([, module]) => module);
  if (!modules.length) return {};
  const rewritten = page
    .replace(MODULE_TAG, '<script defer src="./$1">')
    .replace(/\s*<link rel="modulepreload".*?>/g, '')
    .replaceAll('<link rel="stylesheet" crossorigin', '<link rel="stylesheet"');
  return Object.fromEntries([
    [name, Buffer.from(rewritten)],
    ...modules.map((module) => [module, classicScriptOf(join(folder, module))]),
  ]);
}

/** The files of the built site in this folder, made to work with no server. */
export function siteForDisk(folder: string): Files {
  const names = filesUnder(folder).map((path) => relative(folder, path).replaceAll(sep, '/'));
  const copied = names.filter((name) => !MODULE.test(name));
  return Object.assign(
    Object.fromEntries(copied.map((name) => [name, readFileSync(join(folder, name))])),
    ...names.filter((name) => PAGE.test(name)).map((name) => pageForDisk(folder, name)),
  );
}
