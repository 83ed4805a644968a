import { writeFile } from 'node:fs/promises';
import { EDITOR, TAGS } from '../../games.js';
import { classicScript } from './classic-script.js';
import { entryPath } from './entries.js';
import { PACK_LANGUAGES } from './languages.js';
import { LIT_NOTICE, NOTICES_FILE } from './licences.js';

/**
 * Users copy a script by itself, so Lit's licence goes inside it. The semicolon guards against a caching
 * plugin that joins scripts.
 */
const PREAMBLE = `/*! Parlor, MIT. ${LIT_NOTICE}*/;`;

/**
 * V8's explicit compile hint, which must come first. Chromium then compiles the script on another
 * thread as it downloads, and not function by function on the page's own while a game starts.
 */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Under Trusted Types a second copy of Lit throws as it loads, so a repeated script stops first. */
const unlessDefined = (tags: string[], script: string): string =>
  `if(!${JSON.stringify(tags)}.every(tag=>customElements.get(tag)))(function(){${script}})();`;

async function buildBundle(file: string, entry: string, tags: string[]): Promise<void> {
  const script = await classicScript(entryPath(entry));
  if (!script.includes('customElements.define(')) {
    throw Error(`${file} defines no element. Does "sideEffects" in package.json list its entry?`);
  }
  await writeFile(`dist/${file}`, `${COMPILE_HINT}${PREAMBLE}\n${unlessDefined(tags, script)}\n`);
}

async function buildAutoloader(): Promise<void> {
  const define = { LANGUAGES: JSON.stringify(PACK_LANGUAGES) };
  const script = await classicScript(entryPath('autoload'), define);
  await writeFile('dist/autoload.js', `/*! Parlor, MIT. */;\n${script}\n`);
}

/** The classic scripts: each game by itself, all in one, and the one that loads them when needed. */
export async function buildBundles(): Promise<void> {
  await Promise.all([
    writeFile(`dist/${NOTICES_FILE}`, LIT_NOTICE),
    buildAutoloader(),
    buildBundle('parlor.js', 'index', TAGS),
    ...[...TAGS, EDITOR].map((tag) => buildBundle(`${tag}.js`, tag, [tag])),
  ]);
}
