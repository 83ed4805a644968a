import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { minify } from 'terser';
import { TAGS } from './games.js';
import { privateNames } from './private-names.js';
import { shrinkTemplates } from './shrink-templates.js';

const source: Plugin = {
  name: 'source',
  setup(plugin) {
    // package.json says that src/ has no side effects, which would drop the entry's imports.
    plugin.onResolve({ filter: /^src\// }, ({ path }) => ({ path: resolve(path) }));
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: shrinkTemplates(await readFile(path, 'utf8')),
      loader: 'ts',
    }));
  },
};

async function bundle(
  name: string,
  modules: string[],
  tags: string[],
  mangleProps: RegExp,
): Promise<void> {
  const { outputFiles } = await build({
    stdin: { contents: modules.map((path) => `import ${JSON.stringify(`src/${path}`)};`).join('') },
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    minify: true,
    mangleProps,
    legalComments: 'none',
    plugins: [source],
  });
  // A repeated bundle must stop before Lit loads: under Trusted Types, a second Lit throws.
  const isNeeded = tags.map((tag) => `!customElements.get("${tag}")`).join('||');
  const { code } = await minify(`if(${isNeeded})(()=>{"use strict";${outputFiles[0].text}})()`, {
    ecma: 2020,
    compress: { passes: 2, lhs_constants: false },
    format: {
      ascii_only: true,
      // The semicolon guards against a caching plugin that joins scripts.
      preamble: '/*! Parlor, MIT. Lit, (c) Google LLC, BSD-3-Clause. */;',
    },
  });
  if (/[^\n -~]/.test(code!)) throw Error(`${name} is not pure ASCII`);
  await writeFile(`dist/${name}`, `${code}\n`);
}

/** The classic scripts: all games in one, and each by itself. */
export async function buildBundles(): Promise<void> {
  const names = privateNames();
  // With all the rules first, the elements' like code lies within the 32 kB that gzip looks back.
  const core = readdirSync('src/core', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => `core/${path}`)
    .sort();
  await bundle('parlor.js', [...core, ...TAGS.map((tag) => `${tag}.ts`)], TAGS, names);
  for (const tag of TAGS) await bundle(`${tag}.js`, [`${tag}.ts`], [tag], names);
}
