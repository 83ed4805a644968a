import { writeFileSync } from 'node:fs';
import { buildEditorData } from './editor-data.js';
import { buildTypes } from './element-types.js';
import { buildFrameworkTypes } from './framework-types.js';
import type { Manifest } from './manifest-schema.js';
import { buildModules } from './modules.js';
import type { Source } from './source.js';

/** What an npm user gets besides the classic scripts: modules, types and metadata. */
export async function buildPackage(source: Source, manifest: Manifest): Promise<void> {
  writeFileSync('custom-elements.json', JSON.stringify(manifest, null, 2));
  await buildModules();
  buildTypes(source, manifest);
  buildFrameworkTypes(manifest);
  buildEditorData(manifest);
}
