import type { GameEvent } from '../../core/session/events.js';

type Facts = Record<string, string | number | boolean>;

/** What the page's own analytics scripts put on `window`. */
export interface Trackers {
  gtag?(command: 'event', name: string, facts: Facts): void;
  _paq?: { push(command: unknown[]): void };
  plausible?(name: string, options: { props: Facts }): void;
  umami?: { track(name: string, facts: Facts): void };
}

/** Of the texts only `game` and `result` are passed on, never a record or a seed. */
const isTracked = ([name, value]: [string, unknown]): boolean =>
  ['game', 'result'].includes(name) || ['number', 'boolean'].includes(typeof value);

const factsOf = (detail: object): Facts =>
  Object.fromEntries(Object.entries(detail).filter(isTracked));

/** Hands an event to each tracker that the page has. It sends nothing itself. */
export function track({ type, detail }: GameEvent, page: Trackers): void {
  const name = `parlor_${type}`;
  const handovers = [
    () => page.gtag?.('event', name, factsOf(detail)),
    () => page._paq?.push(['trackEvent', 'parlor', name, detail.game]),
    () => page.plausible?.(name, { props: factsOf(detail) }),
    () => page.umami?.track(name, factsOf(detail)),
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
