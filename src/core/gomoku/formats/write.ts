import type { Cell } from '../../grid.js';
import { finish, type Search, visitEach } from '../../search.js';
import { sizeText, tidy } from '../../settings.js';
import { type ErrorCode, fail } from '../errors.js';
import { nameOf } from '../points.js';
import { positionAt } from '../tree/position.js';
import { endOf, type GameTree, nodesFrom, pathTo, type TreeNode } from '../tree/tree.js';
import type { GameFile } from './game-list.js';
import { USUAL_SIZE } from './header.js';
import { writingSgf } from './sgf-writer.js';
import { writeWzq } from './wzq.js';

export const FILE_FORMATS = ['wzq', 'sgf', 'psq', 'pos'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

/** A kind of thing that a saved file lacks. Each is the code of its name, in every language. */
export type Omission = Extract<ErrorCode, `omitted${string}`>;

export interface SavedFile {
  text: string;
  leftOut: Omission[];
}

/** The one line that a format without variations is to hold. */
export interface Line {
  tree: GameTree;
  end: TreeNode;
}

/** The points of a line that is stones in turn from black, and nothing else. */
function plainMoves({ tree, end }: Line, format: string): Cell[] {
  const path = pathTo(end);
  if (path.some(({ setUp }) => setUp)) fail('cannotHoldSetUp', { format });
  const moves = path.flatMap(({ move }) => move ?? []);
  const opener = moves[0]?.color ?? positionAt(tree, end).turn;
  if (opener === 'white') fail('cannotHoldWhiteFirst', { format });
  while (moves.length && !moves.at(-1)!.point) moves.pop();
  return moves.map(({ color, point }, index) =>
    point && color !== moves[index - 1]?.color ? point : fail('cannotHoldPass', { format }),
  );
}

function lineText(line: Line, format: Exclude<FileFormat, 'sgf'>): string {
  const { size, rules, rulesName = '' } = line.tree;
  if (format === 'wzq') {
    if (size.columns !== size.rows) fail('cannotHoldOblong', { format });
    return writeWzq(size.rows, positionAt(line.tree, line.end));
  }
  const points = plainMoves(line, format);
  if (format === 'pos') {
    if (!points.length) fail('cannotHoldEmpty', { format });
    return points.map((point) => nameOf(size, point)).join('');
  }
  const moves = points.map(({ x, y }) => `${x + 1},${y + 1},0\r\n`).join('');
  const league = rules ?? /^[a-z]{2,}/i.exec(rulesName)?.[0];
  return `Piskvorky ${sizeText(size)}, 11:11, 0\r\n${moves}-1\r\n${league ? `0,${league}\r\n` : ''}`;
}

/** What the nodes of a tree hold besides stones. */
function* extrasOf(root: TreeNode): Search<Set<Omission>> {
  const extras = new Set<Omission>();
  yield* visitEach(nodesFrom(root), ({ children, comment, marks, strokes, view, properties }) => {
    if (children.length > 1) extras.add('omittedVariations');
    if (comment) extras.add('omittedComments');
    if (marks ?? strokes ?? view) extras.add('omittedMarks');
    if (properties) extras.add('omittedProperties');
  });
  return extras;
}

function* omissionsOf(file: GameFile, { tree, end }: Line, format: FileFormat): Search<Omission[]> {
  const extras = yield* extrasOf(tree.root);
  const path = pathTo(end);
  const isLeftOut: Record<Omission, unknown> = {
    omittedGames: file.games.length > 1,
    omittedVariations: extras.has('omittedVariations') || end.children.length,
    omittedComments: extras.has('omittedComments'),
    omittedMarks: extras.has('omittedMarks'),
    omittedInfo: Object.values(tree.info).some(Boolean),
    omittedProperties: extras.has('omittedProperties'),
    omittedPasses: path.some(({ move }) => move && !move.point),
    omittedOrder: format === 'wzq' && path.some(({ move }) => move),
    omittedRules: format !== 'psq' && (tree.rules ?? tree.rulesName),
    omittedSize: format === 'pos' && sizeText(tree.size) !== sizeText(USUAL_SIZE),
  };
  return (Object.keys(isLeftOut) as Omission[]).filter((omission) => isLeftOut[omission]);
}

/**
 * SGF holds all of a file. The other formats hold one line, by default the main line of the first
 * game, and say what they leave out. Throws, with the reason, if the stones would not be the same.
 */
export function* writingGames(file: GameFile, formatName: string, line?: Line): Search<SavedFile> {
  const name = tidy(formatName);
  const format = FILE_FORMATS.find((known) => known === name);
  if (!format) fail('unknownGomokuFormat', { format: name });
  if (format === 'sgf') return { text: yield* writingSgf(file.games), leftOut: [] };
  const tree = file.games.find(({ unread }) => !unread) ?? file.games[0];
  const held = line ?? { tree, end: endOf(tree.root) };
  if (held.tree.unread) throw held.tree.unread.error;
  return { text: lineText(held, format), leftOut: yield* omissionsOf(file, held, format) };
}

/** The same, without a pause. */
export const writeGames = (file: GameFile, formatName: string, line?: Line): SavedFile =>
  finish(writingGames(file, formatName, line));
