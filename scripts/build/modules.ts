import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { shrinkTemplates } from './shrink/templates.js';

/** The ES modules: one for each source file, so that a user's bundler takes only what it needs. */
export async function buildModules(): Promise<void> {
  await build({
    entryPoints: ['src/*.ts', 'src/core/**/*.ts', 'src/elements/**/*.ts'],
    outbase: 'src',
    outdir: 'dist/esm',
    format: 'esm',
    target: 'es2022',
    plugins: [
      {
        name: 'shrink-templates',
        setup: (plugin) =>
          plugin.onLoad({ filter: /\belements\b.*\.ts$/ }, async ({ path }) => ({
            contents: shrinkTemplates(await readFile(path, 'utf8')),
            loader: 'ts',
          })),
      },
    ],
  });
}
