import { packUrls } from './plugin-data.js';

// Script tags cannot tell what has loaded: the editor rebuilds the head of its iframe.
const scriptsByPage = new WeakMap<Document, Set<string>>();

/** The canvas may be an iframe, and an element needs its script in its own window. */
export function loadScript(page: Document, url: string): void {
  const loaded = scriptsByPage.get(page) ?? new Set();
  if (loaded.has(url)) return;
  scriptsByPage.set(page, loaded.add(url));
  page.head.append(Object.assign(page.createElement('script'), { src: url }));
}

export function loadLanguage(page: Document, language: string): void {
  const url = packUrls[language.split(/[-_]/)[0].toLowerCase()];
  if (url) loadScript(page, url);
}
