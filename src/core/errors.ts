/**
 * The English of every error, by code. `{name}` stands for a value. `{@name}` stands for a value
 * that is itself a code, whose text is filled in from the same values.
 */
export const ERROR_TEXTS = {
  // Attributes
  invalidSetting: '{attribute}="{value}" is not valid: use {@accepts}',
  invalidSource: '{attribute}="{value}" is not valid: {cause}',
  invalidPicture: '{attribute}: {cause}',
  unplaceableStone: '{attribute} has a stone that cannot be placed: {point} ({@refusal})',
  noProblem: 'problem needs a position or a src',
  noForcedWin: 'problem {number} has no answer in its file, and no forced win was found in it',
  posesProblems: 'A board of problems opens no other game: set position or src',
  strayContent: 'has content inside it: close it with </{tag}>',

  // What an attribute accepts
  wholeNumber: 'a whole number from {least} to {most}',
  oneOf: '{words}',
  anyOf: 'any of: {words}',
  gridSize: '{least} to {most} cells a side, as in 8 or 8x6 (for pixels, set width)',
  cornerOrCell: '{corners} or a cell from 1 to {most}',
  solvableTiles: '0 to {most}, once each, in an order that is solvable and not finished',
  unfinishedTiles: '1 to {most}, once each, in an order that is not finished',
  ratioOrAuto: 'auto, or a shape from 1:{most} to {most}:1, as in 3:2',
  cssPosition: 'a CSS position, as in top or 30% 20%',
  ghostOrSwitch: 'ghost, on or off',
  calendarDate: 'a date, as in 2027-01-31',
  stepsPerSecond: 'steps a second, from {least} to {most}',
  pointNames: 'point names',
  twoCorners: 'two corners on the board, as in a1:h8',
  markList: 'marks on points of the board, as in triangle:h8,i9 A:j10',
  cssLength: 'pixels or a CSS length, as in 480 or 100%',
  cssColor: 'a CSS colour, as in teal or #0b6b66',
  safeLink: 'a relative, http(s): or mailto: link',
  onOrOff: 'on or off',

  // Why an attribute's stone is refused
  stoneAfterEnd: 'over',
  stoneOutside: 'outside',
  stoneTaken: 'taken',
  stoneOverline: 'overline',
  stoneDoubleFour: 'double-four',
  stoneDoubleThree: 'double-three',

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
  inviteDamaged: 'It is cut short or damaged: ask for it again',
  inviteForOtherBoard: 'Its game is not for this board, whose size, rules or players differ',
  illegalMove: 'Move {move} of the record is illegal',
  tooManySteps: 'The record claims more than {most} steps',

  // Reading files
  notAFile: 'A game file is a string or a Blob',
  fileTooLarge: 'The file is over 5 MB',
  fileEmpty: 'The file is empty',
  fileUnknown: 'This is not a file we read: use sgf, RenLib, psq, wzq, or a list of moves as text',
  fileCutShort: 'Line {line}: the file is cut short',
  bytesCutShort: 'Byte {byte}: the file is cut short',
  badByte: 'Byte {byte}: this RenLib extension is not one we read',
  tooManyPoints: 'The rectangles in the file cover more than {most} points',
  badBoardSize: 'Size: "{text}" is not from {least} to {most} a side',
  noSquareBoard: '{count} numbers make no square board',
  badMove: 'Move {move}: "{text}" is {@fault}',
  badLine: 'Line {line}: "{text}" is {@fault}',
  unreachable: '{url} is unreachable, or blocked by CORS',
  badStatus: '{url} gave status {status}',
  timedOut: '{url} has not answered for {seconds} seconds',

  // What is wrong with a move or a line
  afterEnd: 'after the end of the game',
  offBoard: 'off the board',
  onTakenPoint: 'on a taken point',
  outOfTurn: 'out of turn',
  notValidHere: 'not valid here',
  notUnderstood: 'a way to place stones that we do not read',
  forbiddenOverline: 'a forbidden overline',
  forbiddenDoubleFour: 'a forbidden double-four',
  forbiddenDoubleThree: 'a forbidden double-three',

  // Writing files
  unknownFormat: '"{format}" is not a format of this game',
  unknownGomokuFormat: '"{format}" is not a format: use wzq, sgf, psq or pos',
  cannotHoldOblong: 'A {format} file cannot hold a board that is not square: use sgf',
  cannotHoldSetUp: 'A {format} file cannot hold set-up stones: use sgf',
  cannotHoldWhiteFirst: 'A {format} file cannot hold a game that white opens: use sgf',
  cannotHoldEmpty: 'A {format} file cannot hold an empty board: use sgf',
  cannotHoldPass: 'A {format} file cannot hold a pass or a move out of turn: use sgf',

  // What a saved file leaves out
  omittedGames: 'the other games',
  omittedVariations: 'variations',
  omittedComments: 'comments',
  omittedMarks: 'marks',
  omittedInfo: 'game information',
  omittedProperties: 'other SGF properties',
  omittedPasses: 'passes',
  omittedOrder: 'the order of the moves',
  omittedRules: 'the rules',
  omittedSize: 'the size of the board',

  // Pictures
  pictureMissing: '{url} is missing, blocked or not a picture',
  pictureTooLarge: 'It is over 100 MB',
  notAPicture: 'It is not a picture',
  brokenSvg: 'The SVG is broken, or this page does not allow opened SVG files',
} as const;

export type ErrorCode = keyof typeof ERROR_TEXTS;
export type ErrorValues = Readonly<Record<string, string | number>>;

type PlaceholdersIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PlaceholdersIn<Rest>
  : never;

type Placeholders<Code extends ErrorCode> = PlaceholdersIn<(typeof ERROR_TEXTS)[Code]>;

/** The values that a code's text asks for. */
export type ValuesOf<Code extends ErrorCode> = {
  readonly [
    Name in Placeholders<Code> as Name extends `@${infer Bare}` ? Bare : Name
  ]: Name extends `@${string}` ? ErrorCode : string | number;
};

type ValuesArgument<Code extends ErrorCode> = [Placeholders<Code>] extends [never]
  ? []
  : [values: ValuesOf<Code>];

/** Words that are in no language yet: a code, and its values if it has any. */
export type Wording = {
  [Code in ErrorCode]: [Placeholders<Code>] extends [never]
    ? { readonly code: Code; readonly values?: undefined }
    : { readonly code: Code; readonly values: ValuesOf<Code> };
}[ErrorCode];

export function inEnglish(code: ErrorCode, values: ErrorValues): string {
  return ERROR_TEXTS[code].replace(/{(@?)(\w+)}/g, (_, isCode: string, name: string) =>
    isCode ? inEnglish(values[name] as ErrorCode, values) : `${values[name]}`,
  );
}

/** Bad input. `message` is English; `code` and `values` say the same for any language. */
export class GameError<Code extends ErrorCode = ErrorCode> extends Error {
  readonly code: Code;
  readonly values: ErrorValues;

  constructor(code: Code, ...values: ValuesArgument<Code>);
  constructor(code: Code, values: ErrorValues = {}) {
    super(inEnglish(code, values));
    this.code = code;
    this.values = values;
  }
}

export function fail<Code extends ErrorCode>(code: Code, ...values: ValuesArgument<Code>): never {
  throw new GameError(code, ...values);
}
