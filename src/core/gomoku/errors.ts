import { type Fail, GameError, wordingFrom } from '../errors.js';

export const GOMOKU_ERRORS = {
  // Attributes
  unplaceableStone: '{attribute} has a stone that cannot be placed: {point} ({@refusal})',
  noProblem: 'problem needs a position or a src',
  noForcedWin: 'problem {number} has no answer in its file, and no forced win was found in it',
  prizeWithoutOpponent:
    'win-code without an opponent goes to anyone who plays both colours: set opponent or problem',
  gameSetAside: 'Game {number} of the file is set aside: {cause}',
  encodingAssumed:
    'src is not UTF-8, so it was read as ISO-8859-1: set encoding, as in gb18030, or save it as UTF-8',
  posesProblems: 'A board of problems opens no other game: set position or src',

  // What an attribute accepts
  pointNames: 'point names',
  twoCorners: 'two corners on the board, as in a1:h8',
  encodingLabel: 'the name of an encoding, as in gb18030 or shift_jis',
  markList: 'marks on points of the board, as in triangle:h8,i9 A:j10',

  // Why an attribute's stone is refused
  stoneAfterEnd: 'over',
  stoneOutside: 'outside',
  stoneTaken: 'taken',
  stoneOverline: 'overline',
  stoneDoubleFour: 'double-four',
  stoneDoubleThree: 'double-three',

  // Records
  inviteDamaged: 'It is cut short or damaged: ask for it again',
  inviteForOtherBoard: 'Its game is not for this board, whose size, rules or players differ',

  // Reading files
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
} as const;

export type ErrorCode = keyof typeof GOMOKU_ERRORS;

export const wording = wordingFrom(GOMOKU_ERRORS);

export const fail: Fail<typeof GOMOKU_ERRORS> = (code, ...values) => {
  throw new GameError(wording(code, ...values));
};
