import { type Search, visitEach } from '../search.js';
import { type SavedFile, writingGames } from './formats/index.js';
import type { GameSource } from './game-source.js';
import type { Gomoku } from './gomoku.js';
import { rulesNameUnder, seatedInfo, withSwap2Marks } from './tree/swap2-marks.js';
import { type GameTree, lineFrom, type LineOptions, pathTo, type TreeNode } from './tree/index.js';

/** Names the rules that the game is played by. Rules that we lack, such as caro, keep their name. */
function withRulesInForce(tree: GameTree, options: LineOptions): GameTree {
  const assumed = tree.rulesName ? undefined : (options.defaults?.rules as GameTree['rules']);
  const rules = options.rules ?? tree.rules ?? assumed;
  return rules === tree.rules ? tree : { ...tree, rules, rulesName: rulesNameUnder(tree, rules) };
}

function placesStones(node: TreeNode): boolean {
  for (const { move, setUp } of lineFrom(node)) if (move?.point ?? setUp) return true;
  return false;
}

/** SGF ends a main line before its variations by an empty node, which goes first. */
function endingHere(end: TreeNode): TreeNode[] {
  const { children } = end;
  if (!children.length || !placesStones(children[0])) return children;
  const stop = children.find((child) => !placesStones(child)) ?? { parent: end, children: [] };
  return [stop, ...children.filter((child) => child !== stop)];
}

/** A copy of the nodes from the root to `end`, which adds those that the tree lacks. */
function* withLine(end: TreeNode, isMainLine: boolean): Search<TreeNode[]> {
  const path = pathTo(end);
  const copies: TreeNode[] = [];
  yield* visitEach(path, (node) => copies.push({ ...node }));
  yield* visitEach(copies.keys(), (index) => {
    const copy = copies[index];
    const [next, nextCopy] = [path[index + 1], copies[index + 1]];
    copy.parent = copies[index - 1];
    if (!next) copy.children = isMainLine ? endingHere(end) : end.children;
    else if (isMainLine) copy.children = [nextCopy, ...copy.children.filter((old) => old !== next)];
    else if (!copy.children.includes(next)) copy.children = [...copy.children, nextCopy];
    else copy.children = copy.children.map((old) => (old === next ? nextCopy : old));
  });
  return copies;
}

const lastStonesOf = ({ root }: GameTree): unknown =>
  [...lineFrom(root)].map(({ move, setUp }) => (move?.point ? move : setUp)).findLast(Boolean);

/** A result is that of the main line, so it goes when that line ends elsewhere. */
function withRoot(tree: GameTree, root: TreeNode): GameTree {
  const changed = { ...tree, root };
  if (!tree.info.result || lastStonesOf(changed) === lastStonesOf(tree)) return changed;
  return { ...changed, info: { ...tree.info, result: undefined } };
}

/** Writes the whole file with the line to `end`: as the main line, or else in the file's order. */
export function* saveSource(
  { file, tree, options }: GameSource,
  end: TreeNode,
  format: string,
  { isMainLine = true, game }: { isMainLine?: boolean; game?: Gomoku } = {},
): Search<SavedFile> {
  const line = yield* withLine(end, isMainLine);
  const isSwap2 = game?.settings['opening-rule'];
  const seated = isSwap2 ? { ...tree, info: seatedInfo(tree, game) } : tree;
  const played = withRulesInForce(withRoot(seated, line[0]), options);
  const marked = isSwap2 ? withSwap2Marks(played, line, game) : played;
  const games: GameTree[] = [];
  yield* visitEach(file.games, (other) =>
    games.push(other === tree ? marked : withRulesInForce(other, options)),
  );
  return yield* writingGames({ ...file, games }, format, { tree: marked, end: line.at(-1)! });
}
