import { readFileSync } from 'node:fs';
import { extname, relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { DOWNLOADS, filesUnder, inProject } from './paths.js';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Each file on disk, by its path in the site. */
const listFiles = (): Map<string, string> =>
  new Map([
    ...DOWNLOADS.map((name) => [name, inProject('dist', name)] as const),
    ...filesUnder('demo/examples').map(
      (file) => [normalizePath(relative(inProject('demo'), file)), file] as const,
    ),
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
      const file = listFiles().get(path.slice(1).replace(/\/$/, '/index.html'));
      // `?raw` is the examples page, importing a source to show.
      if (!file || new URLSearchParams(query).has('raw')) return next();
      response.setHeader(
        'content-type',
        CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
      );
      response.end(readFileSync(file));
    });
  },
  generateBundle() {
    for (const [fileName, file] of listFiles()) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(file) });
    }
  },
});
