// For a site's header: loads a game's script and its language pack when the game comes near.
import { detach } from '../elements/browser/detach.js';
import { languagePacks } from '../elements/browser/language-packs.js';
import { HOLDER } from '../elements/browser/page-watch.js';
import { TAGS } from '../tags.js';

/** The languages that have a pack. The build fills them in. */
declare const LANGUAGES: string[];

const selectorOf = (tag: string): string => `${tag},[data-parlor*="${tag}" i]`;

const GAME = `${TAGS.join()},${HOLDER}`;
/** These act on the page from afar: by taking the focus, or as a field of a form. */
const URGENT = '[autofocus],[data-autofocus],[required],[data-required],[name],[data-name]';
/** A link that moves a reader's progress asks its question as the page opens. */
const PROGRESS_LINK = /-progress=/;
const LONGEST_RETRY_MILLISECONDS = 300_000;

const ownScript = document.currentScript as HTMLScriptElement;
const { base } = ownScript.dataset;
const folder = base ? new URL(base.replace(/\/?$/, '/'), document.baseURI) : ownScript.src;
/** A query such as `?v=2` is passed on, so that a new version gets past every cache. */
const version = /\?[^#]*/.exec(ownScript.src)?.[0] ?? '';

let retryMilliseconds = 1000;
let retryTimer = 0;

const isUrgent = (game: Element): boolean =>
  game.matches(URGENT) || PROGRESS_LINK.test(location.search);

const nearObserver = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (isIntersecting || isUrgent(target)) loadFor(target as HTMLElement);
    }
  },
  { rootMargin: '100%' },
);

/** A script that the page has, or is fetching, is not asked for again. */
function load(file: string, hasRun: () => boolean, onFailure?: () => void): void {
  const src = new URL(file + version, folder).href;
  if (hasRun() || [...document.scripts].some((script) => script.src === src)) return;
  // Without `async` they run in order, so that a game never shows English before its pack.
  const script = Object.assign(document.createElement('script'), {
    src,
    async: false,
    nonce: ownScript.nonce,
  });
  const check = (): void => {
    if (hasRun()) return;
    console.warn(`Parlor could not load ${src}, and will try again.`);
    detach(script);
    onFailure?.();
    retryMilliseconds = Math.min(2 * retryMilliseconds, LONGEST_RETRY_MILLISECONDS);
    clearTimeout(retryTimer);
    retryTimer = setTimeout(watchAfresh, retryMilliseconds);
  };
  script.addEventListener('error', check);
  // Many hosts answer for a missing file with a page of theirs, which loads like any script.
  script.addEventListener('load', check);
  document.head.append(script);
}

/** Gives back the space reserved for a game, so that the author's picture shows whole. */
function releaseSpace(): void {
  for (const game of document.querySelectorAll<HTMLElement>(GAME)) {
    if (game.querySelector('img')) game.style.setProperty('--parlor-ready', '0');
  }
}

function loadFor(game: HTMLElement): void {
  const lang = game.dataset.lang ?? game.closest('[lang]')?.getAttribute('lang') ?? '';
  const language = /[a-z]+/.exec(lang.normalize('NFKC').toLowerCase())?.[0] ?? '';
  if (LANGUAGES.includes(language)) load(`lang/${language}.js`, () => language in languagePacks());

  const tag = TAGS.find((one) => game.matches(selectorOf(one)));
  if (!tag || customElements.get(tag)) return;
  const isDefined = (): boolean => customElements.get(tag) !== undefined;
  const kinds = TAGS.filter((one) => document.querySelector(selectorOf(one)));
  load(kinds.length > 1 ? 'parlor.js' : `${tag}.js`, isDefined, releaseSpace);
}

function watch(node: Node): void {
  if (!(node instanceof Element)) return;
  if (node.matches(GAME)) nearObserver.observe(node);
  for (const game of node.querySelectorAll(GAME)) nearObserver.observe(game);
}

/** The observer reports each game again, as it does any that is new to it. */
function watchAfresh(): void {
  nearObserver.disconnect();
  watch(document.documentElement);
}

function start(): void {
  new MutationObserver((records) => {
    if (records.some(({ attributeName }) => attributeName)) watchAfresh();
    else for (const { addedNodes } of records) addedNodes.forEach(watch);
  }).observe(document, {
    childList: true,
    subtree: true,
    attributeFilter: ['lang', 'data-lang', 'data-parlor'],
  });
  addEventListener('online', watchAfresh);
  watchAfresh();
}

// Only the whole page tells how many kinds of game it has.
if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', start);
else start();
