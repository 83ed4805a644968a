/**
 * What each cell is worth in a hash that reads a board as a number, one digit a cell. Up to 3x3
 * the number fits in 32 bits, so no two boards are taken for one. The base exceeds the highest
 * digit, `cells + 1`, and is of the form 4n + 3, which loses the fewest bits on larger boards.
 */
export function placeValues(cells: number): number[] {
  const values = [1];
  while (values.length < cells) values.push(Math.imul(values.at(-1)!, (cells + 2) | 3));
  return values;
}

/**
 * A set of hashes that starts afresh when full, and so stays in the processor's cache. The
 * function adds a hash, and says whether it is new.
 */
export function createSeen(capacity: number): (hash: number) => boolean {
  const size = 3 * capacity + 1;
  // An empty slot is 0, which also makes the hash 0 seen from the start.
  const slots = new Int32Array(size);
  let count = 0;
  return (hash) => {
    let slot = (hash >>> 1) % size;
    while (slots[slot] && slots[slot] !== hash) slot = (slot + 1) % size;
    if (slots[slot] === hash) return false;
    slots[slot] = hash;
    count++;
    if (count % capacity === 0) slots.fill(0);
    return true;
  };
}
