// A shared link is the page's address, with parameters that name one element.
import type { Link } from '../../core/saves/author-setup.js';
import { TAGS } from '../../tags.js';

/** PHP turns these into underscores, and a WordPress front page then redirects to the result. */
const MANGLED_BY_PHP = /[ .[]/g;

const parameterFor = (place: string): string => place.replace(MANGLED_BY_PHP, '-');

const namedParameter = (place: string, name: string): string => `${parameterFor(place)}-${name}`;

/** Links from the first release have the place unchanged, with its dots. */
const spellingsOf = (place: string): string[] => [
  parameterFor(place),
  place,
  place.replace(MANGLED_BY_PHP, '_'),
];

/** Whether a parameter belongs to any game's link. */
export const isLinkParameter = (name: string): boolean =>
  new RegExp(`(^|[-._])(${TAGS.join('|')})[-._]`).test(name);

/** A hash router keeps the query from page to page, so a link also names the route that it is for. */
const routeOf = ({ hash }: URL): string | undefined => /^#([!/][^?]*)/.exec(hash)?.[1];

function linkQuery(href: string, place: string): URLSearchParams {
  const url = new URL(href);
  const route = url.searchParams.get(namedParameter(place, 'route'));
  return route === null || route === routeOf(url) ? url.searchParams : new URLSearchParams();
}

function linkBase(href: string, place: string): URL {
  const url = withoutLinks(href);
  const route = routeOf(url);
  if (route) url.searchParams.set(namedParameter(place, 'route'), route);
  return url;
}

/** @param names the settings that a link may carry */
export function readLink(href: string, place: string, names: readonly string[]): Link | undefined {
  const query = linkQuery(href, place);
  const seed = spellingsOf(place)
    .map((name) => query.get(name))
    .find(Boolean);
  if (!seed) return undefined;
  const picks: Link['picks'] = {};
  for (const name of names) {
    const value = query.get(namedParameter(place, name));
    if (value !== null) picks[name] = value;
  }
  return { seed, picks };
}

/** A parameter of one element that is no part of a `Link`. */
export const readParameter = (href: string, place: string, name: string): string | null =>
  linkQuery(href, place).get(namedParameter(place, name));

export function writeParameter(href: string, place: string, name: string, value: string): string {
  const url = linkBase(href, place);
  url.searchParams.set(namedParameter(place, name), value);
  return url.href;
}

/** Any link that brought the sender to the page is left out. */
export function withoutLinks(href: string): URL {
  const url = new URL(href);
  const query = url.searchParams;
  for (const name of [...query.keys()].filter(isLinkParameter)) query.delete(name);
  return url;
}

export function writeLink(href: string, place: string, { seed, picks }: Link): string {
  const url = linkBase(href, place);
  const query = url.searchParams;
  query.set(parameterFor(place), seed);
  for (const [name, value] of Object.entries(picks)) {
    query.set(namedParameter(place, name), value);
  }
  return url.href;
}
