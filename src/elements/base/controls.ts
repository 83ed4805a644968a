// Read by the elements, and through the build by the builder, WordPress and Hugo.

const PUZZLE = 'slide-puzzle';
const GOMOKU = 'gomoku-board';
const SNAKE = 'snake-game';
const ALL = [PUZZLE, GOMOKU, SNAKE];

export interface ControlFacts {
  /** The tags of the games that have it. */
  games: readonly string[];
  /** It would hand out a prize for less than the author asked. */
  spoilsPrize?: boolean;
}

const FACTS = {
  restart: { games: ALL },
  pause: { games: [SNAKE] },
  undo: { games: [PUZZLE, GOMOKU] },
  hint: { games: [PUZZLE, GOMOKU], spoilsPrize: true },
  solve: { games: [PUZZLE, GOMOKU], spoilsPrize: true },
  open: { games: [PUZZLE, GOMOKU], spoilsPrize: true },
  save: { games: [GOMOKU] },
  picture: { games: [GOMOKU] },
  review: { games: [GOMOKU] },
  invite: { games: [GOMOKU] },
  size: { games: [PUZZLE], spoilsPrize: true },
  numbers: { games: [PUZZLE, GOMOKU] },
  borders: { games: [PUZZLE] },
  opponent: { games: [GOMOKU], spoilsPrize: true },
  level: { games: [GOMOKU], spoilsPrize: true },
  speed: { games: [SNAKE], spoilsPrize: true },
  replay: { games: ALL },
  share: { games: ALL },
  stats: { games: ALL },
  sound: { games: ALL },
  fullscreen: { games: ALL },
};

/** A word of the `controls` attribute. */
export type ControlName = keyof typeof FACTS;

export const CONTROLS: Record<ControlName, ControlFacts> = FACTS;

export const CONTROL_NAMES = Object.keys(CONTROLS) as ControlName[];

export const controlsOf = (tag: string): ControlName[] =>
  CONTROL_NAMES.filter((name) => CONTROLS[name].games.includes(tag));
