import type { ReactiveController, ReactiveControllerHost } from 'lit';
import {
  choosePicture,
  followingPicture,
  formerAddress,
  placeOf,
  type SeriesGame,
  type SeriesPicture,
} from '../../core/puzzle/picture-choice.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { calendarDate, seedWithPlace, type SeriesPlace } from '../../core/puzzle/series.js';
import type { GameLibrary } from '../../core/saves/library.js';
import type { Session } from '../../core/session/session.js';
import { reader, type Report } from '../../core/settings.js';
import { addressOf } from '../browser/child-pictures.js';
import { absoluteUrl } from '../browser/page-identity.js';

export interface SeriesOptions {
  session: Session<Puzzle>;
  library: GameLibrary<Puzzle, SeriesPlace>;
  /** Nothing where there is no series. */
  kind(): SeriesGame['kind'] | undefined;
  images(): readonly HTMLImageElement[];
  /** Whether the picture that was last asked for has come. */
  hasPicture(): boolean;
  report: Report;
}

type ChildPicture = SeriesPicture & { image: HTMLImageElement };

/** Reads a series from the child pictures, and keeps the game's own picture with the game. */
export class SeriesController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: SeriesOptions;
  /** The addresses that have failed for this game. */
  readonly #failed = new Set<string>();
  #read?: { images: readonly HTMLImageElement[]; pictures: ChildPicture[] };
  /** The address that the host last rendered with. */
  #rendered?: string;

  constructor(host: ReactiveControllerHost & Element, options: SeriesOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
    options.session.subscribe(({ type }) => {
      if (type === 'replace') this.#failed.clear();
    });
  }

  get isOn(): boolean {
    return this.#options.kind() !== undefined;
  }

  /** While the page is still being read, more pictures may come, and change the choice. */
  get isWaiting(): boolean {
    return this.isOn && document.readyState === 'loading';
  }

  /** The picture in play. */
  get image(): HTMLImageElement | undefined {
    return this.#chosen?.image;
  }

  /** Under `next`, once the reader's own game is won: the picture of the next, if it is another. */
  get nextImage(): HTMLImageElement | undefined {
    const { session, library, kind } = this.#options;
    if (kind() !== 'next' || !session.hasWon || library.isShared) return undefined;
    const next = followingPicture(this.#pictures, this.#game);
    if (next === this.#chosen?.address) return undefined;
    return this.#pictures.find(({ address }) => address === next)?.image;
  }

  /** The picture in play has failed. Returns whether another takes its place. */
  skipPicture(): boolean {
    const failed = this.#chosen;
    if (failed) this.#failed.add(failed.address);
    return this.#chosen !== failed;
  }

  /** The reader is leaving a game, whose picture has had its turn if it was won. */
  leaveGame(place: SeriesPlace): SeriesPlace {
    const { session, kind } = this.#options;
    // An opened record may be of another day.
    if (kind() === 'daily') return { series: place.series };
    if (kind() !== 'next' || !session.hasWon) return place;
    return { ...place, picture: followingPicture(this.#pictures, this.#game) };
  }

  formerAddress(place: SeriesPlace): string | undefined {
    return this.isOn ? formerAddress(this.#pictures, place, absoluteUrl) : undefined;
  }

  /** The seed for a new game. Under `next`, a link knows the picture only by that. */
  seedFor(seed: string): string {
    const { library, kind } = this.#options;
    const { selected, carried } = library.state;
    const isFresh = selected.kind !== 'link' && library.author.seed === undefined;
    if (kind() !== 'next' || !isFresh) return seed;
    return seedWithPlace(seed, placeOf(this.#pictures, carried.picture));
  }

  /** Ties the game to its picture. One that stands in for a failed picture must have come first. */
  settle(): void {
    const { library, hasPicture } = this.#options;
    const picture = this.#chosen?.address;
    this.#rendered = picture;
    if (!picture || (this.#failed.size && !hasPicture())) return;
    const { carried } = library.state;
    const series = library.storedAddress;
    if (picture !== carried.picture || series !== carried.series)
      library.carry({ picture, series });
  }

  hostConnected(): void {
    if (document.readyState !== 'loading') return;
    document.addEventListener('readystatechange', () => this.#host.requestUpdate(), { once: true });
  }

  /** A stored game can be taken up in the middle of an update. */
  hostUpdated(): void {
    if (this.#chosen?.address !== this.#rendered) this.#host.requestUpdate();
  }

  get #chosen(): ChildPicture | undefined {
    if (!this.isOn || this.isWaiting) return undefined;
    return this.#pictures[choosePicture(this.#pictures, this.#game, this.#failed)];
  }

  get #game(): SeriesGame {
    const { session, library, kind } = this.#options;
    const { selected, carried } = library.state;
    const { seed } = session.game;
    return {
      kind: kind()!,
      seed,
      day: calendarDate.parse(seed) ?? calendarDate.parse(selected.day ?? ''),
      since: calendarDate.parse(library.author.since ?? ''),
      isBegun: session.status !== 'ready',
      isLinked: selected.kind === 'link',
      kept: carried.picture,
    };
  }

  get #pictures(): ChildPicture[] {
    const images = this.#options.images();
    if (this.#read?.images !== images) {
      const pictures = images.map((image) => ({
        image,
        address: addressOf(image),
        day: this.#dayOf(image),
      }));
      this.#read = { images, pictures };
    }
    return this.#read.pictures;
  }

  #dayOf(image: HTMLImageElement): number | undefined {
    const dated = image.closest('[data-date]');
    if (!dated || dated.contains(this.#host)) return undefined;
    const read = reader({ 'data-date': dated.getAttribute('data-date') }, this.#options.report);
    return read('data-date', calendarDate);
  }
}
