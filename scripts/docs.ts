import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { TAGS } from '../games.js';
import { buildReference } from './build/reference.js';

const tagsModule = `// Written by \`npm run docs\` from games.js, the rest of which no page should load.

/** A game's script needs every tag, to tell the parameters of any game's link from the page's own. */
export const TAGS = ${JSON.stringify(TAGS)};
`;

const options = { ...(await resolveConfig(import.meta.url)), parser: 'typescript' };
writeFileSync('src/tags.ts', await format(tagsModule, options));
for (const [path, page] of await buildReference()) writeFileSync(path, page);
