// SGF has no property for Swap2. `RU` names it, and our own `SW` holds each choice after its stone.
import type { Gomoku } from '../gomoku.js';
import type { Color, Rules } from '../settings.js';
import { type Choice, choiceOfMove, isSwapped } from '../swap2.js';
import { type GameInfo, type GameTree, lineFrom, type TreeNode } from './tree.js';

const PROPERTY = 'SW';
const SEAT_NAMES = { black: 'Player 1', white: 'Player 2' };
const COMPUTER = 'Computer';

export const choiceAt = (node?: TreeNode): Choice | undefined =>
  node?.properties?.get(PROPERTY)?.[0] as Choice | undefined;

const namesSwap2 = ({ rulesName = '' }: GameTree): boolean => /swap\s?2/i.test(rulesName);

/** A game's `rulesName` under other rules, which do not change how it was opened. */
export const rulesNameUnder = (tree: GameTree, rules?: Rules): string | undefined =>
  namesSwap2(tree) ? `${rules} swap2` : undefined;

/** Whether these moves, from an empty board, are a game of Swap2 with every choice that it needs. */
export function followsSwap2(tree: GameTree, moves: TreeNode[]): boolean {
  const isSettledBy = (stones: number): boolean =>
    moves.length <= stones || ['black', 'white'].includes(`${choiceAt(moves[stones - 1])}`);
  const isWhole = isSettledBy(3) || (choiceAt(moves[2]) === 'add' && isSettledBy(5));
  return namesSwap2(tree) && moves[0]?.move!.color !== 'white' && isWhole;
}

const withPlayersExchanged = (info: GameInfo): GameInfo => ({
  ...info,
  black: info.white,
  white: info.black,
  blackRank: info.whiteRank,
  whiteRank: info.blackRank,
});

/** A file's players keep their seats, so their colours change if `game` has another choice. */
export function seatedInfo(tree: GameTree, game: Gomoku): GameInfo {
  const [second, first] = [...lineFrom(tree.root)].map(choiceAt).filter(Boolean);
  const wasSwapped = second === 'black' || first === 'white';
  return wasSwapped === isSwapped(game.history) ? tree.info : withPlayersExchanged(tree.info);
}

/**
 * Writes a game's choices on the nodes of its line, and says who has which colour.
 * @param line copies of the nodes, which are changed
 */
export function withSwap2Marks(tree: GameTree, line: TreeNode[], game: Gomoku): GameTree {
  const moves = line.filter(({ move }) => move);
  const choices = game.history.map(choiceOfMove).filter(Boolean);
  [moves[2], moves[4]].filter(Boolean).forEach((node, index) => {
    const others = [...(node.properties ?? [])].filter(([name]) => name !== PROPERTY);
    node.properties = new Map(choices[index] ? [...others, [PROPERTY, [choices[index]]]] : others);
  });
  const playerOf = (color: Color): string | undefined => {
    const seat = game.seatOf(color);
    const named = tree.info[color];
    if (named && ![COMPUTER, ...Object.values(SEAT_NAMES)].includes(named)) return named;
    if (game.isOpening) return undefined;
    return seat === game.settings.opponent ? COMPUTER : SEAT_NAMES[seat];
  };
  const info = { ...tree.info, black: playerOf('black'), white: playerOf('white') };
  return { ...tree, info, rulesName: `${game.settings.rules} swap2` };
}
