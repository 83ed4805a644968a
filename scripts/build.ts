import { mkdirSync } from 'node:fs';
import { catalogOf } from '../integrations/catalog.js';
import { buildBundles } from './build/bundles.js';
import { buildEmbed } from './build/embed.js';
import { buildIntegrations } from './build/integrations.js';
import { buildLanguagePacks } from './build/language-packs.js';
import { buildManifest, gamesOf } from './build/manifest.js';
import { buildPackage } from './build/package.js';
import { openSource } from './build/source.js';

const source = openSource();
const manifest = buildManifest(source);
const games = gamesOf(manifest);

mkdirSync('dist', { recursive: true });
await buildPackage(source, manifest);
await buildBundles();
await buildLanguagePacks();
await buildEmbed(games);
await buildIntegrations(await catalogOf(games));
