import { readFileSync } from 'node:fs';

export const NOTICES_FILE = 'THIRD-PARTY-LICENSES.txt';

/** Lit's licence asks that its whole text go with every copy. All of Lit's packages have the same. */
export const LIT_NOTICE = `Parlor's scripts include Lit, under this licence:

${readFileSync('node_modules/lit/LICENSE', 'utf8').trim()}
`;
