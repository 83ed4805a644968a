import { readdirSync, readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { zipSync } from 'fflate';
import { NOTICES_FILE } from '../../scripts/build/licences.js';
import { inProject } from './paths.js';

/** A way to read each file, by its path. */
export type Files = Map<string, () => Uint8Array>;

/** `parlor-games/core` as one module, so that a server runs with nothing installed. */
const coreModule = (): Uint8Array =>
  buildSync({
    entryPoints: [inProject('dist/esm/core/index.js')],
    bundle: true,
    format: 'esm',
    banner: { js: '/*! Parlor, MIT. */' },
    // It warns of imports that it rightly drops.
    logOverride: { 'ignored-bare-import': 'silent' },
    write: false,
  }).outputFiles[0].contents;

/** An example's sources, and the built files that make it work by itself. */
function folderOf(id: string): Files {
  const files: Files = new Map();
  const add = (folder: string, name: string) =>
    files.set(name, () => readFileSync(inProject(folder, name)));
  for (const name of readdirSync(inProject('demo/examples', id))) add(`demo/examples/${id}`, name);
  for (const name of ['parlor.js', NOTICES_FILE]) add('dist', name);
  if (files.has('server.js')) files.set('parlor-core.js', coreModule);
  return files;
}

/** Each example as a folder of the site, and as a zip of that same folder. */
export function exampleFiles(): Files {
  const files: Files = new Map();
  for (const id of readdirSync(inProject('demo/examples'))) {
    const folder = [...folderOf(id)];
    for (const [name, read] of folder) files.set(`examples/${id}/${name}`, read);
    files.set(`examples/${id}.zip`, () =>
      zipSync(Object.fromEntries(folder.map(([name, read]) => [name, read()]))),
    );
  }
  return files;
}
