import { writeFileSync } from 'node:fs';
import { buildReference } from './build/reference.js';

for (const [path, page] of await buildReference()) writeFileSync(path, page);
