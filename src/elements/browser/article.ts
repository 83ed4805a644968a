// A game in an iframe shares the article round it. That link carries the frame's own link in one
// parameter, which the frame reads back from the article's address.
import { withScheme } from '../../core/addresses.js';
import { fingerprint } from '../../core/session/fingerprint.js';
import { isLinkParameter, withoutLinks } from './links.js';
import { schemeOf } from './url-scheme.js';

/** Moves and progress, without which a link is of no use. */
const ESSENTIAL_PARAMETER = /-(invite|progress)$/;

export interface FrameAddresses {
  /** The frame's own address. */
  own: string;
  /** That of the page round it, if the browser tells. */
  around?: string;
}

/** The address of the page round this frame. Across origins, browsers tell only the site by default. */
export function addressAround(): string | undefined {
  if (parent === window || parent !== top) return undefined;
  const address = frameElement ? parent.location.href : document.referrer;
  if (!/^https?:/.test(address)) return undefined;
  return frameElement || address !== `${new URL(address).origin}/` ? address : undefined;
}

const linkParametersOf = (query: URLSearchParams): [string, string][] =>
  [...query].filter(([name]) => isLinkParameter(name));

/** Tells the frames of one article apart. */
function frameParameter(own: string): string {
  const query = withoutLinks(own).searchParams;
  const tag = query.get('game')?.trim().toLowerCase();
  return `${tag}-frame-${fingerprint(query.get('id') ?? `${query}`)}`;
}

function namedArticle(own: string): string | undefined {
  const page = withScheme(new URL(own).searchParams.get('page')?.trim() ?? '');
  return page && /^https?:$/.test(schemeOf(page) ?? '') ? new URL(page, own).href : undefined;
}

/** What to send in place of `link`, which leads to the frame's file. */
export function linkToArticle(link: string, { own, around }: FrameAddresses): string {
  const article = namedArticle(own) ?? around;
  if (!article) return link;
  const parameters = linkParametersOf(new URL(link).searchParams);
  const url = withoutLinks(article);
  if (!around) return parameters.some(([name]) => ESSENTIAL_PARAMETER.test(name)) ? link : url.href;
  if (parameters.length) {
    url.searchParams.set(frameParameter(own), `${new URLSearchParams(parameters)}`);
  }
  return url.href;
}

/** The frame's address, with the link that the article's address holds for it. */
export function withArticlesLink({ own, around }: FrameAddresses): string | undefined {
  const carried = around && new URL(around).searchParams.get(frameParameter(own));
  if (!carried) return undefined;
  const url = withoutLinks(own);
  for (const [name, value] of linkParametersOf(new URLSearchParams(carried))) {
    url.searchParams.set(name, value);
  }
  return url.href;
}
