import { readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { minify } from 'terser';
import { TAGS } from './games.js';
import { privateNames } from './private-names.js';
import { shrinkTemplates } from './shrink-templates.js';

async function bundle(
  name: string,
  entry: string,
  tags: string[],
  mangleProps: RegExp,
): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    minify: true,
    mangleProps,
    legalComments: 'none',
    plugins: [
      {
        name: 'shrink-templates',
        setup: (plugin) =>
          plugin.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
            contents: shrinkTemplates(await readFile(path, 'utf8')),
            loader: 'ts',
          })),
      },
    ],
  });
  const body = outputFiles[0].text.replace(/export ?{[^}]*};?\s*$/, '');
  // A repeated bundle must stop before Lit loads: under Trusted Types, a second Lit throws.
  const isNeeded = tags.map((tag) => `!customElements.get("${tag}")`).join('||');
  const { code } = await minify(`if(${isNeeded})(()=>{"use strict";${body}})()`, {
    ecma: 2020,
    compress: { passes: 2 },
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
  await bundle('parlor.js', 'src/index.ts', TAGS, names);
  for (const tag of TAGS) await bundle(`${tag}.js`, `src/${tag}.ts`, [tag], names);
}
