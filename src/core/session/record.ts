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
  text.replace(/_|~([\da-f]{4})/g, (_, hex) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : ' ',
  );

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
  /^\d+\.([a-z]+(?:-[a-z]+)+)\b/.exec(unwrap(text.slice(0, 1000)))?.[1];

export function writeRecord(Rules: GameClass, progress: Progress): string {
  const { settings, seed, history } = progress.game;
  const named: Settings = {
    ...settings,
    seed,
    time: Math.round(progress.elapsed),
    assisted: progress.assisted ? 1 : undefined,
    'gave-up': progress.gaveUp ? 1 : undefined,
  };
  const fields = Object.entries(named).flatMap(([name, value = '']) =>
    value === '' ? [] : `${name}_${escape(`${value}`)}`,
  );
  const moves = (Rules.pack?.(history) ?? history).map(writeNumber).join('');
  const body = [VERSION, Rules.tag, ...fields, moves].join('.');
  return `${body}.${checksum(body)}`;
}

/** The values of fields such as `size_4x4`, by name. */
function readFields(fields: string[]): Record<string, string> {
  const entries = fields.map((field) => {
    const [, name, value = ''] = /([^_]*)_?(.*)/.exec(field)!;
    if (name !== 'seed' && value.length > MAX_SETTING_LENGTH) fail('settingTooLong');
    return [name, unescape(value)];
  });
  return Object.fromEntries(entries);
}

/** Replays a record by the rules, or throws an Error that names what is wrong with it. */
export function readRecord<G extends Game>(Rules: GameClass<G>, text: string): Progress<G> {
  if (text.length > MAX_LENGTH) fail('recordTooLarge');
  if (!tagOfRecord(text)) fail('notARecord');
  const parts = unwrap(text).split('.');
  const [version] = parts;
  const [, tag, ...fields] = parts.slice(0, -2);
  const body = parts.slice(0, -1).join('.');
  if (version !== VERSION) fail('unknownVersion', { version: version.slice(0, 9) });
  if (parts.at(-1) !== checksum(body)) fail('recordAltered');
  if (tag !== Rules.tag) fail('wrongGame', { tag: Rules.tag });
  if (fields.length > MAX_FIELDS) fail('tooManySettings');

  const { seed = '', time, assisted, 'gave-up': gaveUp, ...options } = readFields(fields);
  const game = new Rules(options, seed);
  for (const name in options) {
    if (!Object.hasOwn(game.settings, name)) {
      fail('unknownSetting', { setting: name.slice(0, 20) });
    }
  }
  const packed = readNumbers(parts.at(-2)!);
  const moves = Rules.unpack?.(packed) ?? packed;
  moves.forEach((move, index) => {
    if (!game.play(move)) fail('illegalMove', { move: index + 1 });
  });
  const elapsed = reader({ time })('time', wholeNumber(0, 1e12)) ?? 0;
  return { game, elapsed, assisted: Boolean(assisted), gaveUp: Boolean(gaveUp) };
}
