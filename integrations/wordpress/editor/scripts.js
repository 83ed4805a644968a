import { packUrls } from './wordpress.js';

// A script tag would be no proof: the editor rebuilds the head of its iframe.
const scriptsByPage = new WeakMap();

/** The canvas may be an iframe, and an element needs its script in its own window. */
export function loadScript(page, url) {
  const loaded = scriptsByPage.get(page) ?? new Set();
  if (loaded.has(url)) return;
  scriptsByPage.set(page, loaded.add(url));
  page.head.append(Object.assign(page.createElement('script'), { src: url }));
}

export function loadLanguage(page, language) {
  const url = packUrls[language.split(/[-_]/)[0].toLowerCase()];
  if (url) loadScript(page, url);
}
