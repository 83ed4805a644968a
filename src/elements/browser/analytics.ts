import type { GameEvent, GameOverDetail } from '../../core/session/events.js';

type Facts = Record<string, string | number | boolean>;

/** What the page's own analytics scripts put on `window`. */
export interface Trackers {
  gtag?(command: 'event', name: string, facts: Facts): void;
  _paq?: { push(command: unknown[]): void };
  plausible?(name: string, options: { props: Facts }): void;
  umami?: { track(name: string, facts: Facts): void };
}

/** Named one by one, so that neither a record nor a seed can slip through. */
const TRACKED_FACTS = ['game', 'result', 'moves', 'elapsed', 'assisted', 'score'] as const;

function factsOf(detail: Partial<GameOverDetail>): Facts {
  const entries = TRACKED_FACTS.map((name) => [name, detail[name]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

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
