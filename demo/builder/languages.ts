import files from 'virtual:files';

/** The download that teaches the games a language, unless they know it. */
export const packOf = (language?: string): string | undefined =>
  Object.keys(files).find((name) => name === `lang/${language}.js`);

export const PACK_LANGUAGES = Object.keys(files).flatMap(
  (name) => /^lang\/(.+)\.js$/.exec(name)?.[1] ?? [],
);

export const ownNameOf = (language: string): string =>
  new Intl.DisplayNames(language, { type: 'language' }).of(language)!;

/** Authors mostly write in their browser's language. */
export const likelyLanguage = (): string | undefined =>
  PACK_LANGUAGES.find((language) => language === navigator.language.split('-')[0]);

export function loadLanguage(language?: string): void {
  const src = packOf(language);
  if (!src || document.querySelector(`script[src="${src}"]`)) return;
  document.head.append(Object.assign(document.createElement('script'), { src }));
}
