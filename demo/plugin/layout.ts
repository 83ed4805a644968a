import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { PACK_LANGUAGES } from '../../scripts/build/languages.js';
import { measure } from './facts.js';
import { inProject } from './paths.js';

/** Fills in what the pages share: `<!-- include name -->` from demo/layout, and figures such as `%scriptSize%`. */
export const layout = (): Plugin => ({
  name: 'parlor:layout',
  transformIndexHtml: {
    order: 'pre',
    handler: (page, { filename }) =>
      page
        .replace(/<!-- include (\w+) -->/g, (_, name) =>
          readFileSync(inProject('demo/layout', `${name}.html`), 'utf8'),
        )
        .replace(`data-page="${basename(filename, '.html')}"`, 'aria-current="page"')
        .replaceAll('%scriptSize%', measure('parlor.js').size)
        .replaceAll('%packCount%', `${PACK_LANGUAGES.length}`),
  },
});
