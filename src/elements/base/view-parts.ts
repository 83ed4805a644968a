// What the views of several games build alike.
import type { CommonKey, TurnsKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import type { Control } from '../templates/control.js';
import { type Counter, timeText } from '../templates/counter.js';
import { HINT, UNDO } from '../templates/icons.js';
import type { ControlName } from './controls.js';

/** Stores the player's pick of a setting. */
export type PickSetting = (name: string, value: unknown) => void;

interface ButtonState {
  isHidden?: boolean;
  isDisabled?: boolean;
  run(): unknown;
}

export const hintControl = (say: Say<TurnsKey>, state: ButtonState): Control<ControlName> => ({
  kind: 'button',
  name: 'hint',
  label: say('hint'),
  icon: HINT,
  ...state,
});

export const undoControl = (say: Say<TurnsKey>, state: ButtonState): Control<ControlName> => ({
  kind: 'button',
  name: 'undo',
  label: say('undo'),
  icon: UNDO,
  ...state,
});

/** A switch for the look of the board, which a reader sets once. */
export const switchControl = (
  name: ControlName,
  label: string,
  isOn: boolean,
  pick: PickSetting,
): Control<ControlName> => ({
  kind: 'switch',
  name,
  label,
  submenu: 'more',
  isOn,
  run: () => pick(name, !isOn),
});

/** The present size is listed even if it is not among `sizes`. */
export const sizeControl = (
  say: Say<CommonKey>,
  sizes: readonly string[],
  current: string,
  choose: (size: string) => void,
): Control<ControlName> => ({
  kind: 'list',
  name: 'size',
  label: say('size'),
  options: [...new Set([...sizes, current])].map((value) => ({
    value,
    label: value.replace('x', ' × '),
  })),
  value: current,
  choose,
});

export const timeCounter = (say: Say<CommonKey>, elapsed: number): Counter => ({
  name: 'time',
  label: say('time'),
  value: timeText(elapsed),
});

/** Where the best result is the fewest moves, which rank below zero. */
export const fewestMovesCounters = (say: Say<CommonKey>, rank: number | undefined): Counter[] =>
  rank ? [{ name: 'best', label: say('best'), value: -rank }] : [];
