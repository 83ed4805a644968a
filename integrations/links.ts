import { withScheme } from '../src/core/addresses.js';

const HOST = /^(?:[a-z\d-]+\.)+[a-z]{2,}(?::\d+)?(?=[/?#]|$)/i;
const FILE_ENDING =
  /\.(html?|php|aspx?|jsp|pdf|epub|txt|md|zip|png|jpe?g|gif|svg|webp|mp[34]|docx?)$/i;

/**
 * A link that an author types into a form. The author sees the result, so this goes further than
 * the element: `myshop.pizza` is a site too, as it does not end like a common file.
 */
export function asLink(text: string): string {
  const [host] = HOST.exec(text) ?? [];
  return host && !FILE_ENDING.test(host) ? `https://${text}` : withScheme(text);
}
