import { mkdirSync } from 'node:fs';
import { buildBundles } from './build/bundles.js';

mkdirSync('dist', { recursive: true });
await buildBundles();
