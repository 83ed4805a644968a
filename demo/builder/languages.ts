import catalog from 'virtual:catalog';
import { loadScript } from '../shared/load-script.js';

/** The language pack to download, unless the language is built in. */
export const packOf = (language?: string): string | undefined =>
  language && catalog.languages.includes(language) ? `lang/${language}.js` : undefined;

export const ownNameOf = (language: string): string =>
  new Intl.DisplayNames(language, { type: 'language' }).of(language)!;

/** Authors mostly write in their browser's language. */
export const likelyLanguage = (): string | undefined =>
  catalog.languages.find((language) => language === navigator.language.split('-')[0]);

export function loadLanguage(language?: string): void {
  const src = packOf(language);
  if (src) loadScript(src);
}
