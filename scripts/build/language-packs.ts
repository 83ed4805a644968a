import { mkdir, writeFile } from 'node:fs/promises';
import { classicScript } from './classic-script.js';
import { entryPath } from './entries.js';
import { PACK_LANGUAGES, PACKS } from './languages.js';

async function buildPack(language: string): Promise<void> {
  const { default: pack } = await import(new URL(`${language}.ts`, PACKS).href);
  const define = { LANGUAGE: JSON.stringify(language), PACK: JSON.stringify(pack) };
  const script = await classicScript(entryPath('language'), define);
  await writeFile(
    `dist/lang/${language}.js`,
    `/*! Parlor, MIT. Model-translated. */;\n${script}\n`,
  );
}

/** Each is a classic script that can also be imported. */
export async function buildLanguagePacks(): Promise<void> {
  await mkdir('dist/lang', { recursive: true });
  await Promise.all(PACK_LANGUAGES.map(buildPack));
}
