// What gzip would make of a text, kept up to date as single characters change. Running gzip itself
// after each change would take a hundred times as long. RFC 1951 has the format.

const WINDOW = 32506;
const MIN_MATCH = 3;
const MAX_MATCH = 258;
/** The shortest matches count only this near. gzip takes them up to 4096, and Node's zlib never. */
const TOO_FAR = 1024;

/** A literal has length 1. */
interface Token {
  at: number;
  length: number;
  distance: number;
}

export type Edit = readonly [at: number, byte: number];

/** Lengths and distances are coded as a range, which doubles every `2 ** precision` codes, and an offset. */
const extraBits = (value: number, precision: number): number =>
  Math.max(0, 31 - Math.clz32(value) - precision);
const codeOf = (value: number, precision: number): number =>
  (extraBits(value, precision) << precision) + (value >> extraBits(value, precision));

function bitsByCode(codes: number[]): Float64Array {
  const counts = new Float64Array(288).fill(0.5);
  for (const code of codes) counts[code]++;
  return counts.map((count) => Math.log2(codes.length / count));
}

export class GzipModel {
  readonly bytes: Uint8Array;
  /** Where each run of three bytes occurs, in order. */
  readonly #places = new Map<number, number[]>();
  /** The cost of the token that starts at each place; 0 inside one. */
  readonly #bits: Float64Array;
  /** How far back each byte was copied from, and which later bytes may be copies of it. */
  readonly #distances: Int32Array;
  #copies: number[][] = [];
  #symbolBits!: Float64Array;
  #distanceBits!: Float64Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.#bits = new Float64Array(bytes.length);
    this.#distances = new Int32Array(bytes.length);
    bytes.forEach((_, at) => this.#placesLike(at).push(at));
    this.refresh();
  }

  /** Catches up with what edits leave out: the codes' lengths, and new matches further on. */
  refresh(): void {
    const tokens = [];
    for (let at = 0; at < this.bytes.length; at += tokens.at(-1)!.length)
      tokens.push(this.#tokenAt(at));
    const matches = tokens.filter(({ distance }) => distance);
    this.#symbolBits = bitsByCode(tokens.map((token) => this.#symbolOf(token)));
    this.#distanceBits = bitsByCode(matches.map(({ distance }) => codeOf(distance - 1, 1)));
    this.#copies = Array.from(this.bytes, () => []);
    for (const token of tokens) this.#record(token);
  }

  /** Makes the edits, unless they would add more than `tolerance` bits. */
  attempt(edits: Edit[], tolerance: number): boolean {
    const undo = edits.map(([at]): Edit => [at, this.bytes[at]]);
    const touched = edits.flatMap(([at]) => [
      at,
      ...this.#copies[at].filter((copy) => copy - this.#distances[copy] === at),
    ]);
    for (const edit of edits) this.#write(...edit);
    const tokens: Token[] = [];
    let added = 0;
    let at = 0;
    for (const place of touched.sort((one, other) => one - other)) {
      if (place < at) continue;
      // The token before may now reach further. Stop where the old tokens are met again.
      at = Math.max(at, this.#startOf(this.#startOf(place) - 1));
      while (at <= place || this.#bits[at] === 0) {
        const token = this.#tokenAt(at);
        tokens.push(token);
        added += this.#bitsOf(token);
        for (const end = at + token.length; at < end; at++) added -= this.#bits[at];
      }
    }
    if (added > tolerance) for (const edit of undo) this.#write(...edit);
    else for (const token of tokens) this.#record(token);
    return added <= tolerance;
  }

  #placesLike(at: number): number[] {
    const key = (this.bytes[at] << 14) | (this.bytes[at + 1] << 7) | this.bytes[at + 2];
    return this.#places.get(key) ?? this.#places.set(key, []).get(key)!;
  }

  #write(at: number, byte: number): void {
    for (let start = at - 2; start <= at; start++) {
      const places = this.#placesLike(start);
      places.splice(countBelow(places, start), 1);
    }
    this.bytes[at] = byte;
    for (let start = at - 2; start <= at; start++) {
      const places = this.#placesLike(start);
      places.splice(countBelow(places, start), 0, start);
    }
  }

  #startOf(at: number): number {
    while (this.#bits[at] === 0) at--;
    return at;
  }

  #longestMatch(at: number): Token {
    const { bytes } = this;
    const places = this.#placesLike(at);
    const best = { at, length: 1, distance: 0 };
    for (
      let index = countBelow(places, at) - 1;
      index >= 0 && at - places[index] <= WINDOW;
      index--
    ) {
      const from = places[index];
      if (bytes[from + best.length] !== bytes[at + best.length]) continue;
      let length = MIN_MATCH;
      while (length < MAX_MATCH && bytes[from + length] === bytes[at + length]) length++;
      if (length > best.length && (length > MIN_MATCH || at - from <= TOO_FAR)) {
        best.length = length;
        best.distance = at - from;
      }
    }
    return best;
  }

  /** gzip gives up a match for a longer one that starts a byte later. */
  #tokenAt(at: number): Token {
    const match = this.#longestMatch(at);
    const isBeaten = match.distance && this.#longestMatch(at + 1).length > match.length;
    return isBeaten ? { at, length: 1, distance: 0 } : match;
  }

  #symbolOf({ at, length, distance }: Token): number {
    return distance ? 256 + codeOf(length - MIN_MATCH, 2) : this.bytes[at];
  }

  #bitsOf(token: Token): number {
    const { length, distance } = token;
    const rest =
      distance &&
      extraBits(length - MIN_MATCH, 2) +
        this.#distanceBits[codeOf(distance - 1, 1)] +
        extraBits(distance - 1, 1);
    return this.#symbolBits[this.#symbolOf(token)] + rest;
  }

  #record(token: Token): void {
    const { at, length, distance } = token;
    this.#bits.fill(0, at, at + length)[at] = this.#bitsOf(token);
    this.#distances.fill(distance, at, at + length);
    for (let copy = at; distance && copy < at + length; copy++)
      this.#copies[copy - distance].push(copy);
  }
}

function countBelow(sorted: number[], value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
