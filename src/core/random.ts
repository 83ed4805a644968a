/** Returns a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/**
 * The sfc32 generator, seeded by any text. Seeds, records and checksums depend on every bit of
 * its output, so it must never change.
 */
export function createRandom(seed: string): Random {
  let a = 0;
  let b = 0;
  let c = 0;
  let counter = 1;
  const random: Random = (bound) => {
    const sum = (a + b + counter) | 0;
    counter++;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return Math.floor(((sum >>> 0) / 2 ** 32) * bound);
  };
  // The rounds past the seed's end spread its last characters through the state.
  for (let index = 0; index < seed.length + 16; index++) {
    a ^= seed.charCodeAt(index);
    random(1);
  }
  return random;
}

/** Shuffles in place; every order is equally likely. */
export function shuffle<T>(items: T[], random: Random): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}
