import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { Plugin } from 'vite';
import { exampleFiles, type Files } from './example-folders.js';
import { DOWNLOADS, inProject } from './paths.js';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const listFiles = (): Files =>
  new Map([
    ...DOWNLOADS.map((name) => [name, () => readFileSync(inProject('dist', name))] as const),
    ...exampleFiles(),
  ]);

/**
 * Serves the downloads and the examples untouched: a download must match its hash, and an example
 * must be the source that is shown beside it.
 */
export const verbatimFiles = (): Plugin => ({
  name: 'parlor:verbatim-files',
  configureServer({ middlewares }) {
    middlewares.use(({ url = '' }, response, next) => {
      const [path, query] = url.split('?');
      const file = path.slice(1).replace(/\/$/, '/index.html');
      const read = listFiles().get(file);
      // `?raw` is the examples page, importing a source to show.
      if (!read || new URLSearchParams(query).has('raw')) return next();
      response.setHeader(
        'content-type',
        CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
      );
      response.end(read());
    });
  },
  generateBundle() {
    for (const [fileName, read] of listFiles()) {
      this.emitFile({ type: 'asset', fileName, source: read() });
    }
  },
});
