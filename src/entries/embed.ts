// The script of embed.html: one game from the query, and its news for the parent page.
import { addressAround, linkToArticle, withArticlesLink } from '../elements/browser/article.js';
import { LINK_EVENT, type LinkEvent } from '../elements/browser/share.js';

/** Each game's documented attributes, by tag. The build fills it in from the manifest. */
declare const ATTRIBUTES: Record<string, string[]>;
/** The tags of the language packs. */
declare const PACK_LANGUAGES: string[];

const query = new URLSearchParams(location.search);
const id = query.get('id');
const isFramed = parent !== window;

/** Any site may frame a game, and no message holds more than the player can see. */
const post = (type: string, content: object): void =>
  parent.postMessage({ source: 'parlor', type, id, ...content }, '*');

function colorScheme(): string {
  // A frame is see-through only in the scheme of its page, and most pages are light.
  const theme = query.get('theme') ?? (isFramed ? 'light' : 'auto');
  if (theme === 'auto') return 'light dark';
  return theme === 'dark' ? 'dark' : 'light';
}

/** Without `src`, it is fetched only when the game wants it. */
function childPicture(address: string, place: number): HTMLElement {
  const image = document.createElement('img');
  image.dataset.src = address;
  const date = query.getAll('date').at(place);
  if (date) image.dataset.date = date;
  return image;
}

/** Every frame has the same path, so the default key would mix their games up. */
function keepStoreApart(game: HTMLElement, given: URLSearchParams): void {
  const setting = given.get('persist')?.trim() ?? 'off';
  const address = `${location.pathname}?${given}`;
  const page = id ? `${location.pathname}#${id}` : address;
  if (/^(true|persist)?$/.test(setting)) {
    game.setAttribute('persist', address);
    if (id) game.dataset.persistPage = page;
  } else if (/^(yes|1)$/i.test(setting)) {
    // The element needs these words as written, to find what earlier releases stored under them.
    game.dataset.persistPage = page;
  }
}

function createGame(tag: string): HTMLElement {
  const game = document.createElement(tag);
  const given = new URLSearchParams();
  for (const name of [...ATTRIBUTES[tag], 'id', 'autofocus']) {
    // The first `game` is the tag.
    const value = query.getAll(name).at(name === 'game' ? 1 : 0);
    if (value === undefined) continue;
    given.set(name, value);
    game.setAttribute(name, value);
  }
  if (given.has('series')) {
    game.removeAttribute('image');
    game.append(...query.getAll('image').map(childPicture));
  }
  keepStoreApart(game, given);
  for (const type of ['win', 'gameover']) {
    game.addEventListener(type, (event) => post(type, { detail: (event as CustomEvent).detail }));
  }
  game.addEventListener(LINK_EVENT, (event) => {
    const { detail } = event as LinkEvent;
    detail.url = linkToArticle(detail.url, { own: location.href, around: addressAround() });
  });
  return game;
}

/** The address's, or else that of the page round the frame, where that is of the same site. */
function language(): string {
  const around = window.frameElement?.closest('[lang]')?.getAttribute('lang');
  return query.get('lang') || around || 'en';
}

/** A pack is a file beside this one. Without it the game speaks English. */
function loadLanguagePack(tag: string): void {
  const [primary] = tag.toLowerCase().split(/[-_]/);
  if (!PACK_LANGUAGES.includes(primary)) return;
  document.head.append(
    Object.assign(document.createElement('script'), { src: `lang/${primary}.js` }),
  );
}

function usage(): HTMLElement {
  const choices = Object.keys(ATTRIBUTES).map((tag) => `?game=${tag}`);
  const textContent = `This address names no game. End it with one of: ${choices.join(', ')}`;
  return Object.assign(document.createElement('p'), { textContent, lang: 'en' });
}

const linked = withArticlesLink({ own: location.href, around: addressAround() });
if (linked) history.replaceState(null, '', linked);

const { documentElement, body } = document;
const tag = query.get('game')?.trim().toLowerCase() ?? '';
documentElement.lang = language();
loadLanguagePack(documentElement.lang);
documentElement.style.colorScheme = colorScheme();
body.classList.toggle('alone', !isFramed);
body.querySelector('main')!.append(Object.hasOwn(ATTRIBUTES, tag) ? createGame(tag) : usage());

/** The height that the game would like. It does not depend on the frame's, so there is no loop. */
function wantedHeight(): number {
  body.style.setProperty('--parlor-max-height', '100000px');
  const { height } = body.getBoundingClientRect();
  body.style.removeProperty('--parlor-max-height');
  return Math.ceil(height);
}

let lastHeight = 0;
const observer = new ResizeObserver(() => {
  const height = wantedHeight();
  if (height !== lastHeight) post('height', { height });
  lastHeight = height;
});
// In a frame that is too short, it is the stage that gives way, and the body stays as it is.
const stage = body.querySelector('main > *')!.shadowRoot?.querySelector('[part=stage]');
for (const box of [body, stage]) if (box && isFramed) observer.observe(box);
