/** A pick that changes the game, and not only its look. */
export type PickedSetting = readonly [name: string, value: string];
