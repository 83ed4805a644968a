import { writeFileSync } from 'node:fs';
import { buildCoreTypes } from './core-types.js';
import { buildEditorData } from './editor-data.js';
import { buildElementTypes } from './element-types.js';
import { buildFrameworkTypes } from './framework-types.js';
import { buildManifest } from './manifest.js';
import { buildModules } from './modules.js';
import { openSource } from './source.js';

/** What an npm user gets besides the classic scripts: modules, types and metadata. */
export async function buildPackage(): Promise<void> {
  const source = openSource();
  const manifest = buildManifest(source);
  writeFileSync('custom-elements.json', JSON.stringify(manifest, null, 2));
  await buildModules();
  buildCoreTypes();
  buildElementTypes(source, manifest);
  buildFrameworkTypes(manifest);
  buildEditorData(manifest);
}
