/** The scheme of a link, where a relative one counts as `http:`. Nothing, if it is no URL. */
export function schemeOf(href: string): string | undefined {
  try {
    return new URL(href, 'http://localhost').protocol;
  } catch {
    return undefined;
  }
}
