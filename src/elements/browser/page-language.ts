/** The nearest `lang`, looking out through shadow roots. */
export function languageOf(element: Element | undefined): string {
  if (!element) return '';
  const own = element.closest('[lang]')?.getAttribute('lang')?.trim();
  return own ?? languageOf((element.getRootNode() as ShadowRoot).host);
}
