import { fail } from '../errors.js';
import type { Game, GameClass, Result } from '../game.js';
import { createRandom } from '../random.js';
import { reader, type Settings, wholeNumber } from '../settings.js';

/** A game with what the rules do not know about it. docs/records.md has the format. */
export interface Progress<G extends Game = Game> {
  game: G;
  elapsed: number;
  assisted: boolean;
  gaveUp: boolean;
}

const VERSION = '1';
const MAX_LENGTH = 1e6;
const MAX_FIELDS = 100;
/** Above any real setting. Tidying a longer one could take time by the square of its length. */
const MAX_SETTING_LENGTH = 4000;
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';

const escape = (text: string): string =>
  text.replace(/[^a-z\d-]/gi, (unit) =>
    unit === ' ' ? '_' : '~' + unit.charCodeAt(0).toString(16).padStart(4, '0'),
  );

const unescape = (text: string): string =>
  text.replace(/_|~([\da-f]{4})/g, (_, hex) => (hex ? String.fromCharCode(+`0x${hex}`) : ' '));

/** Five bits a digit, lowest first; the upper 32 digits say that more follow. */
const writeNumber = (value: number): string =>
  value < 32 ? DIGITS[value] : DIGITS[32 + (value % 32)] + writeNumber(value >> 5);

function readNumbers(text: string): number[] {
  const numbers = [];
  let value = 0;
  let scale = 1;
  for (const character of text) {
    const digit = DIGITS.indexOf(character);
    if (digit < 0 || scale > 2 ** 25) fail('damagedMove');
    value += (digit % 32) * scale;
    scale *= 32;
    if (digit < 32) {
      numbers.push(value);
      value = 0;
      scale = 1;
    }
  }
  return scale > 1 ? fail('damagedMove') : numbers;
}

/** Catches accidents, such as a lost tail. It is no signature. */
export const checksum = (text: string): string => createRandom(text)(36 ** 5).toString(36);

export const freshProgress = <G extends Game>(game: G): Progress<G> => ({
  game,
  elapsed: 0,
  assisted: false,
  gaveUp: false,
});

export const resultOf = ({ game, gaveUp }: Progress): Result | null =>
  gaveUp && game.result ? 'loss' : game.result;

/** Mail and chat programs break long lines. */
const unwrap = (text: string): string => text.replace(/\s/g, '');

/** The game that a text is a record of, if it begins like one. */
export const tagOfRecord = (text: string): string | undefined =>
  /^\d+\.([a-z]+-[a-z]+)\b/.exec(unwrap(text.slice(0, 1000)))?.[1];

export function writeRecord(Rules: GameClass, progress: Progress): string {
  const { settings, seed, history } = progress.game;
  const named: Settings = {
    ...settings,
    seed,
    time: Math.round(progress.elapsed),
    assisted: +progress.assisted || '',
    'gave-up': +progress.gaveUp || '',
  };
  const fields = Object.entries(named).flatMap(([name, value = '']) =>
    value === '' ? [] : `${name}_${escape(`${value}`)}`,
  );
  const moves = (Rules.pack?.(history) ?? history).map(writeNumber).join('');
  const body = [VERSION, Rules.tag, ...fields, moves].join('.');
  return `${body}.${checksum(body)}`;
}

/** Replays a record by the rules, or throws an Error that names what is wrong with it. */
export function readRecord<G extends Game>(Rules: GameClass<G>, text: string): Progress<G> {
  if (text.length > MAX_LENGTH) fail('recordTooLarge');
  if (!tagOfRecord(text)) fail('notARecord');
  const parts = unwrap(text).split('.');
  const [, tag, ...fields] = parts.slice(0, -2);
  if (parts[0] !== VERSION) fail('unknownVersion', { version: parts[0].slice(0, 9) });
  if (parts.pop() !== checksum(parts.join('.'))) fail('recordAltered');
  if (tag !== Rules.tag) fail('wrongGame', { tag: Rules.tag });
  if (fields.length > MAX_FIELDS) fail('tooManySettings');

  const named: Record<string, string> = Object.fromEntries(
    fields.map((field) => {
      const [, name, value = ''] = /([^_]*)_?(.*)/.exec(field)!;
      if (name !== 'seed' && value.length > MAX_SETTING_LENGTH) {
        fail('settingTooLong');
      }
      return [name, unescape(value)];
    }),
  );
  const { seed = '', time, assisted, 'gave-up': gaveUp, ...options } = named;
  const game = new Rules(options, seed);
  for (const name in options) {
    if (!Object.hasOwn(game.settings, name)) {
      fail('unknownSetting', { setting: name.slice(0, 20) });
    }
  }
  const packed = readNumbers(parts.pop()!);
  (Rules.unpack?.(packed) ?? packed).forEach((move, index) => {
    if (!game.play(move)) fail('illegalMove', { move: index + 1 });
  });
  const elapsed = reader({ time })('time', wholeNumber(0, 1e12)) ?? 0;
  return { game, elapsed, assisted: !!assisted, gaveUp: !!gaveUp };
}
