import { join } from 'node:path';
import { defineConfig } from 'vite';
import { facts } from './demo/plugin/facts.js';
import { freshDist } from './demo/plugin/fresh-dist.js';
import { layout } from './demo/plugin/layout.js';
import { inProject } from './demo/plugin/paths.js';
import { verbatimFiles } from './demo/plugin/verbatim-files.js';

const root = inProject('demo');

export default defineConfig({
  root,
  // Relative URLs, so that the site works from any folder.
  base: './',
  appType: 'mpa',
  cacheDir: inProject('node_modules/.vite/site'),
  plugins: [freshDist(), verbatimFiles(), facts(), layout()],
  // Lit's development build would warn of the copy in parlor.js.
  resolve: { conditions: ['module', 'browser'] },
  optimizeDeps: { entries: ['*.html'] },
  server: { host: '127.0.0.1' },
  build: {
    outDir: inProject('site'),
    emptyOutDir: true,
    // Older targets rewrite light-dark(), and the builder's preview could not change its scheme.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    rolldownOptions: {
      input: ['index', 'builder', 'examples', 'editor', 'docs'].map((page) =>
        join(root, `${page}.html`),
      ),
    },
  },
});
