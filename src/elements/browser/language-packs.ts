// Language packs are scripts of their own, which may load before or after the games.
import { pageWatch } from './page-watch.js';

/** Scripts of all releases share this object of packs by language tag, so keep its shape. */
const KEY = Symbol.for('parlor.languagePacks');

export function languagePacks<Pack>(): Record<string, Pack> {
  const scope = globalThis as { [KEY]?: Record<string, Pack> };
  scope[KEY] ??= {};
  return scope[KEY];
}

export function addLanguagePack(language: string, pack: object): void {
  languagePacks()[language] = pack;
  // There is no document in server-side rendering.
  if (globalThis.document) pageWatch().languageListeners.forEach((listener) => listener());
}
