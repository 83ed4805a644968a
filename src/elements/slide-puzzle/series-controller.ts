import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Puzzle } from '../../core/puzzle/puzzle.js';
import {
  calendarDate,
  dailyOrder,
  placeInSeed,
  seedWithPlace,
  type SeriesPlace,
  startingAt,
} from '../../core/puzzle/series.js';
import type { GameLibrary } from '../../core/saves/library.js';
import { freshProgress } from '../../core/session/record.js';
import type { Session } from '../../core/session/session.js';
import { reader, type Report } from '../../core/settings.js';
import { addressOf } from '../browser/child-pictures.js';

/** After this many failed pictures in one game, assume the network is down and try no more. */
const MOST_FAILURES = 5;

export interface SeriesOptions {
  session: Session<Puzzle>;
  library: GameLibrary<Puzzle, SeriesPlace>;
  /** Nothing where there is no series. */
  kind(): 'daily' | 'next' | undefined;
  images(): readonly HTMLImageElement[];
  report: Report;
}

/** Cached for each list of children. */
interface Pictures {
  images: readonly HTMLImageElement[];
  addresses: string[];
  days: (number | undefined)[];
}

/**
 * Chooses which of several child pictures is in play. A game's own is kept by address in the match
 * state, so that it stays the same while the author adds others.
 */
export class SeriesController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: SeriesOptions;
  readonly #failed = new Set<string>();
  #failures = 0;
  #read?: Pictures;
  /** The address that the host last rendered with. */
  #rendered?: string;

  constructor(host: ReactiveControllerHost & Element, options: SeriesOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
    options.session.subscribe(({ type }) => {
      if (type === 'replace') this.#failures = 0;
    });
  }

  get isOn(): boolean {
    return this.#options.kind() !== undefined;
  }

  /** Whether the page is still being parsed, so that more pictures may change the choice. */
  get isWaiting(): boolean {
    return this.isOn && document.readyState === 'loading';
  }

  /** The picture in play. */
  get image(): HTMLImageElement | undefined {
    return this.#pictures.images[this.#place];
  }

  /** Skips the current picture, which failed. Returns whether there is another to try. */
  skipPicture(): boolean {
    this.#failed.add(this.#pictures.addresses[this.#place]);
    this.#failures++;
    return this.#place >= 0;
  }

  /** Called as the player leaves a game. The series moves on only if it was won. */
  leaveGame(place: SeriesPlace): SeriesPlace {
    const { session, kind } = this.#options;
    // An opened record may be of another day.
    if (kind() === 'daily') return {};
    if (kind() !== 'next' || !session.hasWon) return place;
    const [current, next = current] = this.#candidates;
    return { picture: this.#pictures.addresses[next] };
  }

  /** The seed for a new game. Under `next`, a link knows the picture only by that. */
  seedFor(seed: string): string {
    const { library, kind } = this.#options;
    const isFresh = library.state.selected.kind !== 'link' && library.author.seed === undefined;
    return kind() === 'next' && isFresh ? seedWithPlace(seed, this.#keptPlace) : seed;
  }

  /** Records the game's picture. A game that was begun with another picture restarts. */
  settle(): void {
    if (!this.isOn) return;
    const { session, library } = this.#options;
    const { picture } = library.state.carried;
    const address = this.#pictures.addresses[this.#place];
    this.#rendered = address;
    if (address === undefined || address === picture) return;
    const isOthers = picture !== undefined && session.status === 'playing';
    const { settings, seed } = session.game;
    const carried = { picture: address };
    if (isOthers) library.open(freshProgress(new Puzzle(settings, seed)), { carried });
    else library.carry(carried);
  }

  hostConnected(): void {
    if (document.readyState !== 'loading') return;
    document.addEventListener('readystatechange', () => this.#host.requestUpdate(), { once: true });
  }

  /** A stored game may be restored during an update, which changes the picture. */
  hostUpdated(): void {
    if (this.isOn && this.#pictures.addresses[this.#place] !== this.#rendered) {
      this.#host.requestUpdate();
    }
  }

  get #pictures(): Pictures {
    const images = this.#options.images();
    if (this.#read?.images !== images) {
      const days = images.map((image) => this.#dayOf(image));
      this.#read = { images, days, addresses: images.map(addressOf) };
    }
    return this.#read;
  }

  #dayOf(image: HTMLImageElement): number | undefined {
    const dated = image.closest('[data-date]');
    if (!dated || dated.contains(this.#host)) return undefined;
    const read = reader({ 'data-date': dated.getAttribute('data-date') }, this.#options.report);
    return read('data-date', calendarDate);
  }

  /** The index of the picture stored with the game, or -1. */
  get #keptPlace(): number {
    return this.#pictures.addresses.indexOf(this.#options.library.state.carried.picture!);
  }

  /** The index of the current picture, or -1. */
  get #place(): number {
    if (this.isWaiting || this.#failures >= MOST_FAILURES) return -1;
    return this.#candidates[0] ?? -1;
  }

  /** The places of the pictures that have not failed, best first. */
  get #candidates(): number[] {
    const { addresses } = this.#pictures;
    const order = this.#options.kind() === 'daily' ? this.#dailyOrder() : this.#nextOrder();
    return order.filter((place) => addresses[place] && !this.#failed.has(addresses[place]));
  }

  #dailyOrder(): number[] {
    const { session, library } = this.#options;
    const day =
      calendarDate.parse(session.game.seed) ?? calendarDate.parse(library.state.selected.day ?? '');
    const order = dailyOrder(this.#pictures.days, day ?? 0);
    const kept = session.status === 'ready' ? -1 : this.#keptPlace;
    return kept < 0 ? order : [kept, ...order];
  }

  #nextOrder(): number[] {
    const { session, library } = this.#options;
    const linked = library.state.selected.kind === 'link' ? placeInSeed(session.game.seed) : 0;
    const kept = this.#keptPlace;
    return startingAt([...this.#pictures.images.keys()], kept < 0 ? linked : kept);
  }
}
