// Puts games on the page, records what they tell it, and cleans up after each test.
import '../../../src/entries/index.js';

export type Tag = 'slide-puzzle' | 'gomoku-board' | 'snake-game';
export type Game = HTMLElementTagNameMap[Tag];

const EVENT_TYPES = ['gamestart', 'gamemove', 'win', 'gameover', 'error'];
const PATIENCE_MILLISECONDS = 12_000;

// Kept aside, because a test may freeze the page's clock.
const { setTimeout } = window;
const now = performance.now.bind(performance);

const cleanUps: (() => unknown)[] = [];
const heard: [EventTarget, CustomEvent][] = [];

/** What `console.warn` was given during this test. */
export const warnings: string[] = [];

export const afterTest = (cleanUp: () => unknown): void => void cleanUps.push(cleanUp);

/** Replaces a property of the browser's until the test ends. */
export function stub(object: object, key: string, value: unknown): void {
  const original = Object.getOwnPropertyDescriptor(object, key);
  Object.defineProperty(object, key, { value, configurable: true, writable: true });
  afterTest(() =>
    original ? Object.defineProperty(object, key, original) : Reflect.deleteProperty(object, key),
  );
}

for (const type of EVENT_TYPES) {
  const record = (event: Event) =>
    event instanceof CustomEvent && heard.push([event.target!, event]);
  document.addEventListener(type, record, { capture: true });
}

// Mocha fails the running test on an uncaught error, but not on an unhandled rejection.
addEventListener('unhandledrejection', (event) => reportError(event.reason));

beforeEach(() => stub(console, 'warn', (...words: unknown[]) => warnings.push(words.join(' '))));

afterEach(async () => {
  while (cleanUps.length) await cleanUps.pop()!();
  heard.length = 0;
  warnings.length = 0;
  scrollTo(0, 0);
});

export const eventsOf = (game: Game): CustomEvent[] =>
  heard.filter(([target]) => target === game).map(([, event]) => event);

export const eventTypes = (game: Game): string[] => eventsOf(game).map(({ type }) => type);

export const details = (game: Game, type: string) =>
  eventsOf(game)
    .filter((event) => event.type === type)
    .map(({ detail }) => detail);

export const sleep = (milliseconds = 0): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Lets what a script has just done reach the DOM. */
export const rendered = (): Promise<void> => sleep();

export async function frames(count: number): Promise<void> {
  while (count--) await new Promise(requestAnimationFrame);
}

/** Repeats an assertion until it holds, and throws its last failure if it never does. */
export async function eventually(assertion: () => unknown): Promise<void> {
  for (const end = now() + PATIENCE_MILLISECONDS; ; await sleep(15)) {
    try {
      assertion();
      return;
    } catch (error) {
      if (now() > end) throw error;
    }
  }
}

export const until = (condition: () => unknown): Promise<void> =>
  eventually(() => {
    if (!condition()) throw Error(`Waited in vain for ${condition}`);
  });

/** The error that a promise rejects with. */
export const rejection = (promise: Promise<unknown>): Promise<Error> =>
  promise.then(
    () => Promise.reject(Error('The promise did not reject')),
    (error) => error,
  );

/** Adds HTML to the page, in a box of its own, until the test ends. */
export function addToPage(html = ''): HTMLElement {
  const box = document.createElement('div');
  box.innerHTML = html;
  document.body.append(box);
  afterTest(() => box.remove());
  return box;
}

/** Adds a game to the page, and does not wait for it. */
export const add = <T extends Tag>(tag: T, attributes = '', children = '') =>
  addToPage(`<${tag} ${attributes}>${children}</${tag}>`).querySelector(tag)!;

/** Waits until the game has noticed that it is in view, and has drawn itself. */
export async function painted<G extends Game>(game: G): Promise<G> {
  const canvas = () => game.shadowRoot!.querySelector('canvas')!;
  const box = () => canvas().getBoundingClientRect();
  const fits = (pixels: number, length: number) =>
    pixels > 0 && Math.abs(pixels - length * devicePixelRatio) < 1.5;
  await until(() => fits(canvas().width, box().width) && fits(canvas().height, box().height));
  return game;
}

/** Adds a game beside any others, so that a few fit the viewport, and waits for its first paint. */
export function mount<T extends Tag>(tag: T, attributes = '', children = '') {
  const game = add(tag, attributes, children);
  game.parentElement!.style.cssText = 'display: inline-block; vertical-align: top; margin: 8px';
  return painted(game);
}

/** Makes the page believe that its tab is hidden, or shown again. */
export function setTabHidden(isHidden: boolean): void {
  stub(document, 'hidden', isHidden);
  stub(document, 'visibilityState', isHidden ? 'hidden' : 'visible');
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}
