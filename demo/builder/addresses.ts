// Addresses as people type them, made into what a page needs.
import { asLink } from '../../integrations/links.js';

/** A file may have any ending, so only a name before a slash can be a site. */
export const asFileAddress = (text: string): string => (text.includes('/') ? asLink(text) : text);

/** Empty, or ending with a slash. Given a download's full address, it drops the file name. */
export const asFolder = (text: string): string =>
  asLink(text.trim().replace(/[^/]*\.(js|html)([?#].*)?$/i, '')).replace(/[^/]$/, '$&/');

export const isRelative = (address: string): boolean => !/^([a-z][a-z\d+.-]*:|\/)/i.test(address);

/** These characters of a file's name would change a URL's meaning. */
export const addressOfFile = (name: string): string =>
  name.replace(/[%#?:\\]/g, encodeURIComponent);

/** A name that every unzip program, server and URL leaves alone: `Café #1.png` gives `Cafe-1.png`. */
export function plainName(name: string): string {
  const [, stem, ending] = /^(.*?)(\.[a-z\d]+)?$/is.exec(name)!;
  const words = stem
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .match(/\w+/g);
  return (words?.join('-') ?? 'file') + (ending ?? '');
}
