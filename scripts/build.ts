import { mkdirSync } from 'node:fs';
import { buildBundles } from './build/bundles.js';
import { buildEmbed } from './build/embed.js';
import { buildIntegrations } from './build/integrations.js';
import { buildPackage } from './build/package.js';

mkdirSync('dist', { recursive: true });
await buildPackage();
await buildBundles();
await buildEmbed();
buildIntegrations();
