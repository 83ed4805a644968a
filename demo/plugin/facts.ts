import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import type { Plugin } from 'vite';
import { DOWNLOADS, inProject } from './paths.js';

export interface FileFacts {
  /** After gzip -9, as in `38 kB`. */
  size: string;
  integrity: string;
}

export function measure(name: string): FileFacts {
  const bytes = readFileSync(inProject('dist', name));
  return {
    size: `${Math.ceil(gzipSync(bytes, { level: 9 }).length / 1000)}\u00a0kB`,
    integrity: `sha384-${createHash('sha384').update(bytes).digest('base64')}`,
  };
}

const scormScript = (): string =>
  buildSync({
    entryPoints: [inProject('integrations/scorm/main.ts')],
    bundle: true,
    minify: true,
    target: 'es2022',
    banner: { js: '/*! Parlor, MIT. */' },
    write: false,
  }).outputFiles[0].text;

const MODULES: Record<string, () => unknown> = {
  'virtual:catalog': () => JSON.parse(readFileSync(inProject('dist/catalog.json'), 'utf8')),
  'virtual:files': () => Object.fromEntries(DOWNLOADS.map((name) => [name, measure(name)])),
  'virtual:scorm-script': scormScript,
};

/** Gives the pages the catalog, the size and hash of each built file, and the script of a SCORM package. */
export const facts = (): Plugin => ({
  name: 'parlor:facts',
  resolveId: (id) => (Object.hasOwn(MODULES, id) ? id : null),
  load: (id) =>
    Object.hasOwn(MODULES, id) ? `export default ${JSON.stringify(MODULES[id]())}` : null,
});
