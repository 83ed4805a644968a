import { mkdirSync, writeFileSync } from 'node:fs';
import { buildBundles } from './build/bundles.js';
import { buildManifest } from './build/manifest.js';

mkdirSync('dist', { recursive: true });
writeFileSync('custom-elements.json', JSON.stringify(buildManifest(), null, 2));
await buildBundles();
