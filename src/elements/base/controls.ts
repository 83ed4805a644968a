/** A word of the `controls` attribute. */
export type ControlName = string;

export interface ControlFacts {
  /** It would make a prize easier to win than the author set it, so a prize hides it by default. */
  spoilsPrize?: boolean;
  /** The settings that it picks, if not the one of its own name. */
  settings?: readonly string[];
}

export type Controls = Readonly<Record<ControlName, ControlFacts>>;

/** A game's own controls and those that every game has, in the order in which forms offer them. */
export const withSharedControls = (own: Controls): Controls => ({
  restart: {},
  ...own,
  replay: {},
  share: {},
  archive: {},
  stats: {},
  transfer: {},
  sound: {},
  fullscreen: {},
});

/**
 * Every game accepts these words and ignores those that it has no control for, so that one list
 * can serve several games. Any other word that is not the game's own is reported as a mistake.
 */
export const PORTABLE_WORDS =
  `restart pause undo hint solve open save picture review analysis invite size
  numbers borders opponent level rules speed variant replay share stats sound fullscreen`.split(
    /\s+/,
  );
