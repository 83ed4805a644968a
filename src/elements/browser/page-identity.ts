import { isLinkParameter } from './links.js';

/** Parameters by which blogs, wikis, shops and forums name a page. */
const NAMES_A_PAGE = /^(p|page_id|id|post|post_id|article|title|node|product|t|topic|cat|tag)$/i;
/** Tracking parameters, which do not change the page. */
const TRACKS_A_VISIT = /^(utm_.*|mc_.*|_g[al]|.*clid|igshid|ref|from|source|via)$/i;

export interface PageIdentity {
  /** The path, with the parameters that are known to name a page. */
  name: string;
  /** The other parameters, which may or may not name a page. */
  query: string;
  /** Such as `#/two`, where a router shows pages by the fragment. Otherwise empty. */
  route: string;
}

/** A slide show keeps all its slides in one page, and names the current one as a router would. */
function namesSlide(route: string, game: Element): boolean {
  if (/^[\d/]+$/.test(route)) {
    return game.closest('section')?.parentElement?.querySelector('section + section') != null;
  }
  const target = document.getElementById(route.split('/')[0]);
  return target !== null && game.closest(target.localName) !== null;
}

function routeOf(hash: string, game: Element): string {
  const route = /^#(?:!\/?|\/)([^?#]*?)\/?(?:[?#]|$)/.exec(hash)?.[1];
  return route && !namesSlide(route, game) ? `#/${route}` : '';
}

export function pageIdentity(href: string, game: Element): PageIdentity {
  const { pathname, searchParams, hash } = new URL(href);
  searchParams.sort();
  const where = (isWanted: (name: string) => boolean): string =>
    `${new URLSearchParams([...searchParams].filter(([name]) => isWanted(name)))}`;
  const naming = where((name) => NAMES_A_PAGE.test(name));
  const query = where(
    (name) => !NAMES_A_PAGE.test(name) && !TRACKS_A_VISIT.test(name) && !isLinkParameter(name),
  );
  return { name: naming ? `${pathname}?${naming}` : pathname, query, route: routeOf(hash, game) };
}

/** One spelling of an address in this page. An empty or a malformed one stays as it is. */
export function absoluteUrl(address: string): string {
  return address && Object.assign(document.createElement('a'), { href: address }).href;
}
