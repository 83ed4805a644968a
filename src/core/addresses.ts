// Links as people type them. Hugo and WordPress use the same patterns, so they keep to RE2's syntax.

const MAILBOX = '([^\\s/:@?#]+@)?';
const NAMES = '([^\\s/:@?#.]+\\.)+';
const PORT = '(:\\d+)?';
/** A bare name is a site only with one of these endings, as a file may have any. */
const SITE_ENDINGS =
  '[a-z]{2}|com|org|net|edu|gov|info|biz|app|dev|shop|store|blog|club|online|site|xyz';

/** A site or a mail address that lacks its scheme, unless it is also a `FILE_NAME`. */
export const BARE_SITE = `^${MAILBOX}(www\\.${NAMES}[a-z]|${NAMES}((${SITE_ENDINGS})${PORT}([?#]|$)|[a-z]{2,}${PORT}/))`;
/** Files whose names look like sites, as `rules.md` and `index.php/prize` do. */
export const FILE_NAME = '^[^/?#]*\\.(md|js|gz|xz|ps|s?html?|php|aspx?|jsp|cgi)([/?#]|$)';

/** `example.com/prize` is another site, `me@example.com` is mail, and `prize.html` is a file. */
export function withScheme(link: string): string {
  const site = new RegExp(BARE_SITE, 'i').exec(link);
  if (!site || new RegExp(FILE_NAME, 'i').test(link)) return link;
  const [, mailbox] = site;
  return (mailbox ? 'mailto:' : 'https://') + link;
}
