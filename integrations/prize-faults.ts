// What makes a prize too easy or too hard to win. The builder and WordPress each put it in words.
import { readGomokuSetup } from '../src/core/gomoku/settings.js';
import { readPuzzleSetup } from '../src/core/puzzle/settings.js';
import { SWITCH_WORDS, tidy } from '../src/core/settings.js';
import { readSnakeSetup } from '../src/core/snake/settings.js';

export type PrizeFault =
  'noTarget' | 'diagram' | 'noOpponent' | 'strongestLevel' | 'nearlyFinished' | 'helpfulControls';

type Values = Readonly<Record<string, string | undefined>>;

/** A game with its attributes, as a form holds it. */
export interface Offer {
  tag: string;
  game: { prizeSpoilers: readonly string[] };
  values: Values;
}

/** With `name`, the prize is a place in a form. */
const PRIZE_ATTRIBUTES = ['win-text', 'win-code', 'win-href', 'name'];
const FEWEST_SHUFFLE_MOVES = 3;

/** A bad value is told by its own field. */
const ignore = (): void => {};

const isOn = (value?: string): boolean =>
  value !== undefined && !SWITCH_WORDS.off.includes(tidy(value));

function snakeFault(values: Values): PrizeFault | undefined {
  const { size, settings } = readSnakeSetup(values, ignore);
  const freeCells = size.columns * size.rows - settings.obstacles;
  return (settings.target ?? Infinity) >= freeCells ? 'noTarget' : undefined;
}

function gomokuFault(values: Values): PrizeFault | undefined {
  if (isOn(values.readonly)) return 'diagram';
  if (isOn(values.problem)) return undefined;
  const { opponent, level } = readGomokuSetup(values, ignore).settings;
  if (!opponent && values.opponent !== '') return 'noOpponent';
  return level === 5 && !values.position && !values.src ? 'strongestLevel' : undefined;
}

function puzzleFault(values: Values): PrizeFault | undefined {
  const { tiles, shuffleMoves = Infinity } = readPuzzleSetup(values, ignore);
  return !tiles && shuffleMoves < FEWEST_SHUFFLE_MOVES ? 'nearlyFinished' : undefined;
}

const GAME_FAULTS: Partial<Record<string, (values: Values) => PrizeFault | undefined>> = {
  'snake-game': snakeFault,
  'gomoku-board': gomokuFault,
  'slide-puzzle': puzzleFault,
};

/** The controls that a prize would hide, had the author not asked for them. */
export function helpfulControls({ game, values }: Offer): string[] {
  const words = tidy(values.controls ?? '').split(/[\s,]+/);
  return game.prizeSpoilers.filter((name) => words.includes(name) || words.includes('all'));
}

export const hasPrize = (values: Values): boolean => PRIZE_ATTRIBUTES.some((name) => values[name]);

export function prizeFaults(offer: Offer): PrizeFault[] {
  const { tag, values } = offer;
  if (!hasPrize(values)) return [];
  const own = GAME_FAULTS[tag]?.(values);
  const faults: PrizeFault[] = own ? [own] : [];
  return helpfulControls(offer).length ? [...faults, 'helpfulControls'] : faults;
}
