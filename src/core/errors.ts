/**
 * The English of the errors that any game can have, by code. A game's own are in its folder.
 * `{name}` stands for a value, and `{@name}` for the text of another code.
 */
export const ERROR_TEXTS = {
  // Attributes
  invalidSetting: '{attribute}="{value}" is not valid: use {@accepts}',
  invalidSource: '{attribute}="{value}" is not valid: {cause}',
  invalidPicture: '{attribute}: {cause}',
  strayContent: 'has content inside it: close it with </{tag}>',
  bareControls: 'controls has no value: if a minifier drops it, repeat it as data-controls',

  // What an attribute accepts
  wholeNumber: 'a whole number from {least} to {most}',
  oneOf: '{words}',
  anyOf: 'any of: {words}',
  gridSize: '{least} to {most} cells a side, as in 8 or 8x6 (for pixels, set width)',
  calendarDate: 'a date, as in 2027-01-31',
  cssLength: 'pixels or a CSS length, as in 480 or 100%',
  cssColor: 'a CSS colour, as in teal or #0b6b66',
  namedColors: 'names with CSS colours, as in board:tan, for any of: {words}',
  safeLink: 'a relative, http(s): or mailto: link',
  onOrOff: 'on or off',

  // Records
  recordNotText: 'A record is a string',
  recordTooLarge: 'The record is over 1 MB',
  notARecord: 'This is not a game record, or it is cut short',
  unknownVersion: 'The record has an unknown version, {version}',
  recordAltered: 'The record is cut short or altered',
  unknownGame: 'The record is of an unknown game, or cut short',
  wrongGame: 'The record is not of {tag}',
  tooManySettings: 'The record has too many settings',
  settingTooLong: 'The record has a setting that is too long',
  unknownSetting: 'The record has an unknown setting, {setting}',
  damagedMove: 'The record has a damaged move',
  illegalMove: 'Move {move} of the record is illegal',

  // Reading files
  notAFile: 'A game file is a string or a Blob',
  fileTooLarge: 'The file is over 5 MB',

  // Writing files
  unknownFormat: '"{format}" is not a format of this game',

  // Pictures
  pictureMissing: '{url} is missing, blocked or not a picture',
  pictureTooLarge: 'It is over 100 MB',
  notAPicture: 'It is not a picture',
  brokenSvg: 'The SVG is broken, or this page does not allow opened SVG files',
} as const;

type Texts = Readonly<Record<string, string>>;

export type ErrorValues = Readonly<Record<string, string | number>>;

/** A code with its English text and the values for that text. */
export interface Wording {
  readonly code: string;
  readonly text: string;
  readonly values: Readonly<Record<string, string | number | Wording>>;
}

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

type ValuesFor<Name extends string> = {
  readonly [N in Name as N extends `@${infer Bare}` ? Bare : N]: N extends `@${string}`
    ? Wording
    : string | number;
};

/** The values that a text asks for, or no argument if it asks for none. */
type ValuesArgument<Text> = [Placeholders<Text>] extends [never]
  ? []
  : [values: ValuesFor<Placeholders<Text>>];

export type Fail<Table extends Texts> = <Code extends keyof Table & string>(
  code: Code,
  ...values: ValuesArgument<Table[Code]>
) => never;

/** Takes only a table's codes, each with the values of its text. */
export type WordingOf<Table extends Texts> = <Code extends keyof Table & string>(
  code: Code,
  ...values: ValuesArgument<Table[Code]>
) => Wording;

export const wordingFrom =
  <Table extends Texts>(table: Table): WordingOf<Table> =>
  (code, ...[values]) => ({ code, text: table[code], values: values ?? {} });

export const wording = wordingFrom(ERROR_TEXTS);

const inEnglish = ({ text, values }: Wording): string =>
  text.replace(/{@?(\w+)}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === 'object' ? inEnglish(value) : `${value}`;
  });

/** A nested wording becomes its code, with its values beside the others. */
function flatValues({ values }: Wording): ErrorValues {
  const parts = Object.entries(values).map(([name, value]) =>
    typeof value === 'object' ? { [name]: value.code, ...flatValues(value) } : { [name]: value },
  );
  return Object.assign({}, ...parts);
}

export type ErrorCode = keyof typeof ERROR_TEXTS;

/** Bad input. `message` is English; `code` and `values` say the same for any language. */
export class GameError<Code extends ErrorCode = ErrorCode> extends Error {
  readonly code: string;
  readonly values: ErrorValues;

  constructor(code: Code, ...values: ValuesArgument<(typeof ERROR_TEXTS)[Code]>);
  /** For one of a game's own errors. */
  constructor(own: Wording);
  constructor(code: Code | Wording, values: Wording['values'] = {}) {
    const words = typeof code === 'object' ? code : { code, text: ERROR_TEXTS[code], values };
    super(inEnglish(words));
    this.code = words.code;
    this.values = flatValues(words);
  }
}

export const fail: Fail<typeof ERROR_TEXTS> = (code, ...values) => {
  throw new GameError(code, ...values);
};
