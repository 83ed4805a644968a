import type { GameEvent } from '../../core/session/events.js';

type Facts = Record<string, string | number | boolean>;

/** What the page's own analytics scripts put on `window`. */
export interface Trackers {
  gtag?(command: 'event', name: string, facts: Facts): void;
  dataLayer?: { push(entry: Facts): void };
  _paq?: { push(command: unknown[]): void };
  plausible?(name: string, options: { props: Facts }): void;
  umami?: { track(name: string, facts: Facts): void };
}

export const TRACKED_EVENTS = ['gamestart', 'win', 'gameover'];

/** Of the texts only `game` and `result` are passed on, never a record or a seed. */
const isTracked = ([name, value]: [string, unknown]): boolean =>
  ['game', 'result'].includes(name) || ['number', 'boolean'].includes(typeof value);

const factsOf = (detail: object): Facts =>
  Object.fromEntries(Object.entries(detail).filter(isTracked));

/**
 * Hands an event to each tracker that the page has. It sends nothing itself.
 * @param label tells the game from others of its kind, and may be empty
 */
export function track({ type, detail }: GameEvent, page: Trackers, label = ''): void {
  const name = `parlor_${type}`;
  // A tracker may change what it is given, so each gets a copy.
  const facts = (): Facts => ({ ...factsOf(detail), ...(label && { label }) });
  const summary = [detail.game, label, facts().result].filter(Boolean).join(' / ');
  const handovers = [
    // gtag writes to the dataLayer itself, so Tag Manager would otherwise hear twice.
    () =>
      page.gtag
        ? page.gtag('event', name, facts())
        : page.dataLayer?.push({ event: name, ...facts() }),
    () => page._paq?.push(['trackEvent', 'parlor', name, summary]),
    () => page.plausible?.(name, { props: facts() }),
    () => page.umami?.track(name, facts()),
  ];
  for (const handOver of handovers) {
    try {
      handOver();
    } catch (error) {
      // A broken tracker must stop neither the game nor the other trackers.
      console.warn(error);
    }
  }
}
