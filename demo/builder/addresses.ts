// Addresses as people type them, made into what a page needs.

const HOST = /^(?:[a-z\d-]+\.)+[a-z]{2,}(?::\d+)?(?=[/?#]|$)/i;
const FILE_ENDING = /\.(html?|php|aspx?|jsp|pdf|txt|md|zip|png|jpe?g|gif|svg|webp|mp[34]|docx?)$/i;

/** `myshop.com/prize` is another site, and `prize.html` a file beside the page. */
export function asLink(text: string): string {
  const [host] = HOST.exec(text) ?? [];
  return host && !FILE_ENDING.test(host) ? `https://${text}` : text;
}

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
