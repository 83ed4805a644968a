// Which picture of a series a game has. A place is an index into the author's pictures.
import { dailyOrder, startingAt } from '../saves/schedule.js';
import { placeInSeed, type SeriesPlace } from './series.js';

export interface SeriesPicture {
  /** Empty where the markup names none. */
  address: string;
  /** Its own day, as days since 1970. */
  day?: number;
}

export interface SeriesGame {
  kind: 'daily' | 'next';
  seed: string;
  /** Of a daily game, as days since 1970. */
  day?: number;
  /** The series' first day, counted likewise. */
  since?: number;
  isBegun: boolean;
  /** Whether it is a link's deal, whose seed names its picture. */
  isLinked: boolean;
  /** The address of the picture that it was dealt or last played with. */
  kept?: string;
}

/** After so many failures the network is at fault, and the other pictures are left alone. */
const MOST_PASSED_OVER = 4;

export const placeOf = (pictures: readonly SeriesPicture[], address?: string): number =>
  address ? pictures.findIndex((picture) => picture.address === address) : -1;

/** The game's own picture first, and then those that follow it. */
function orderOf(pictures: readonly SeriesPicture[], game: SeriesGame): number[] {
  const kept = placeOf(pictures, game.kept);
  if (game.kind === 'daily') {
    const days = pictures.map(({ day }) => day);
    return game.isBegun && kept >= 0 ? [kept] : dailyOrder(days, game.day ?? 0, game.since);
  }
  // The seed still has the place of a picture that the author has removed.
  const dealt = game.isLinked || game.kept ? placeInSeed(game.seed) : 0;
  return startingAt([...pictures.keys()], kept < 0 ? dealt : kept);
}

const usableOrder = (pictures: readonly SeriesPicture[], game: SeriesGame): number[] =>
  orderOf(pictures, game).filter((place) => pictures[place].address);

/**
 * The place of a game's picture, or -1 if there is none. A day, a link and a begun game have one
 * picture, even if it has failed to load. Any other game takes the next that has not.
 */
export function choosePicture(
  pictures: readonly SeriesPicture[],
  game: SeriesGame,
  failed: ReadonlySet<string>,
): number {
  const order = usableOrder(pictures, game);
  const mayPassOver = game.kind === 'next' && !game.isBegun && !game.isLinked;
  const tried = mayPassOver ? order.slice(0, MOST_PASSED_OVER + 1) : [];
  return tried.find((place) => !failed.has(pictures[place].address)) ?? order[0] ?? -1;
}

/** Under `next`, the address of the picture that follows a won game's. */
export function followingPicture(
  pictures: readonly SeriesPicture[],
  game: SeriesGame,
): string | undefined {
  const [own, next = own] = usableOrder(pictures, game);
  return pictures[next]?.address;
}

/** The address that a game was stored under, if its picture or that one is still in the series. */
export function formerAddress(
  pictures: readonly SeriesPicture[],
  { picture, series }: SeriesPlace,
  resolve: (address: string) => string,
): string | undefined {
  if (!series) return undefined;
  const isKnown = ({ address }: SeriesPicture): boolean =>
    address === picture || resolve(address) === series;
  return pictures.some(isKnown) ? series : undefined;
}
