/** The whole numbers from 0 up to `count`, which is left out. */
export const range = (count: number): number[] => [...Array(count).keys()];
