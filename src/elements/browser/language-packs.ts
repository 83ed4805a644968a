// Language packs are scripts of their own, which may load before or after the games.
import { pageWatch } from './page-watch.js';

/** Every release must keep to this: an object of packs, by language tag. */
const KEY = Symbol.for('parlor.languagePacks');

export function languagePacks<Pack>(): Record<string, Pack> {
  const scope = globalThis as { [KEY]?: Record<string, Pack> };
  scope[KEY] ??= {};
  return scope[KEY];
}

export function addLanguagePack(language: string, pack: object): void {
  languagePacks()[language] = pack;
  // A server has no page.
  if (globalThis.document) pageWatch().languageListeners.forEach((listener) => listener());
}
