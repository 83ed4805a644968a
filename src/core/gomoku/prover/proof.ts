import { range } from '../../grid.js';
import { createRandom } from '../../random.js';
import type { Search } from '../../search.js';
import { MAKES_FIVE, MAKES_FOUR } from '../engine/ratings.js';
import { BLACK, FIELD_LENGTH, WHITE } from '../points.js';
import type { Board } from './board.js';
import { effortOf, handicapOf, leadOf, LEAST_EFFORT, USUAL_EFFORT } from './effort.js';
import { winByFours } from './fours.js';
import { type Branch, easiestBranch, type Node, type Proof, updateNumbers } from './nodes.js';
import { listAttacks, listDefences } from './threats.js';

const NODES_PER_SLICE = 16;
/** A branch is left only when it looks this much harder than the next, to save going to and fro. */
const PATIENCE = 1.5;
const LONGEST_WIN = 61;

/** A win by any forcing moves, or one in which every move is a four. */
export type Goal = 'win' | 'fours';

export interface Question {
  readonly attacker: number;
  /** The side to move. */
  readonly mover: number;
  /** About how many nodes may be visited. */
  readonly budget: number;
  readonly goal?: Goal;
  /** The most that a proof's `moves` and the length of its line may be. */
  readonly moves?: number;
  readonly plies?: number;
}

/** The way from the first position to a node. */
interface Path {
  readonly side: number;
  readonly plies: number;
  /** The attacker's free moves. */
  readonly moves: number;
  readonly hash: number;
  /** The hash of the attacker's free moves, and that of the defences but for fours. */
  readonly attacks: number;
  readonly defences: number;
}

let keys: number[] | undefined;

/** What a stone adds to the hash of a position. Sums of these are exact. */
function keyOf(point: number, side: number): number {
  if (!keys) {
    const random = createRandom('keys');
    keys = range(2 * FIELD_LENGTH).map(() => random(2 ** 23) * 2 ** 23 + random(2 ** 23));
  }
  return keys[2 * point + side];
}

const branchOf = (point: number, toSucceed: number, toFail: number): Branch => ({
  point,
  node: { toSucceed, toFail },
});

/** A depth-first proof-number search. It leaves the board as it was. */
export function* prove(board: Board, question: Question): Search<Proof | undefined> {
  const { attacker, mover, budget, goal, moves = Infinity, plies = LONGEST_WIN } = question;
  const defender = BLACK + WHITE - attacker;
  const lastNode = board.nodes + budget;
  const firstLead = leadOf(board, attacker);
  const known = new Map<number, Node>();
  /** What won after the same attacks, or the same attacks and defences. It is likely to win again. */
  const killers = new Map<number, number>();
  let sliceEnd = 0;

  const pliesLeft = (path: Path, blocks = 0): number =>
    Math.min(plies - path.plies, 2 * (moves - path.moves + blocks));

  function expandAttacker(node: Node, path: Path): void {
    const blocks = Number(board.count(MAKES_FIVE, defender) > 0);
    const left = pliesLeft(path, blocks);
    const line = left > 0 && winByFours(board, attacker, left);
    node.isFreeAttack = !blocks;
    node.branches = [];
    if (line) node.proof = { line, moves: Math.max(1, (line.length + 1) / 2 - blocks) };
    // Any win but one by fours takes a threat, a reply and an open four.
    if (line || left < 5) return;
    const killer = killers.get(path.attacks + path.defences) ?? killers.get(path.attacks);
    const handicap = handicapOf(path.moves, leadOf(board, attacker) - firstLead);
    for (const point of listAttacks(board, attacker)) {
      if (goal === 'fours' && !board.mayMakeFour(point, attacker)) continue;
      const isObvious = blocks || point === killer;
      const effort = isObvious ? LEAST_EFFORT : effortOf(board, point, attacker, handicap);
      node.branches.push(branchOf(point, USUAL_EFFORT, effort));
    }
  }

  /** A four mostly just puts the question off, so fours wait until the other defences have failed. */
  function expandDefender(node: Node, path: Path): void {
    node.branches = [];
    node.reserve = [];
    if (goal === 'fours' && !board.count(MAKES_FIVE, attacker)) return;
    for (const point of listDefences(board, defender, pliesLeft(path), !path.plies) ?? []) {
      if (isFour(point)) node.reserve.push(branchOf(point, LEAST_EFFORT, USUAL_EFFORT));
      else node.branches.push(branchOf(point, USUAL_EFFORT, USUAL_EFFORT));
    }
  }

  const isFour = (defence: number): boolean => board.threatAt(defence, defender) >= MAKES_FOUR;

  function extend(path: Path, { isFreeAttack }: Node, point: number): Path {
    const key = keyOf(point, path.side);
    const isDefence = path.side === defender && !isFour(point);
    return {
      side: BLACK + WHITE - path.side,
      plies: path.plies + 1,
      moves: path.moves + (isFreeAttack ? 1 : 0),
      hash: path.hash + key,
      attacks: path.attacks + (isFreeAttack ? key : 0),
      defences: path.defences + (isDefence ? key : 0),
    };
  }

  /** Works on a node until one of its numbers reaches its limit. */
  function* develop(
    node: Node,
    path: Path,
    successLimit: number,
    failureLimit: number,
  ): Search<void> {
    if (board.nodes >= sliceEnd) {
      sliceEnd = board.nodes + NODES_PER_SLICE;
      yield;
    }
    const isAttacker = path.side === attacker;
    if (!node.branches) (isAttacker ? expandAttacker : expandDefender)(node, path);
    for (;;) {
      updateNumbers(node, isAttacker);
      if (node.isFreeAttack && node.proof) {
        killers.set(path.attacks, node.proof.line[0]);
        killers.set(path.attacks + path.defences, node.proof.line[0]);
      }
      if (node.toSucceed >= successLimit || node.toFail >= failureLimit) return;
      if (board.nodes > lastNode) return;
      const { branch, runnerUp } = easiestBranch(node.branches!);
      const next = extend(path, node, branch.point);
      // The same stones are another question if they leave the attacker fewer moves.
      const id = next.hash + next.moves;
      const twin = known.get(id);
      if (twin && twin !== branch.node) {
        branch.node = twin;
        continue;
      }
      known.set(id, branch.node);
      board.put(branch.point, path.side);
      yield* develop(
        branch.node,
        next,
        failureLimit - node.toFail + branch.node.toSucceed,
        Math.min(successLimit, Math.floor(PATIENCE * runnerUp) + USUAL_EFFORT),
      );
      board.takeBack();
    }
  }

  const root: Node = { toSucceed: USUAL_EFFORT, toFail: USUAL_EFFORT };
  const start = { side: mover, plies: 0, moves: 0, hash: 0, attacks: 0, defences: 0 };
  yield* develop(root, start, Infinity, Infinity);
  return root.proof;
}
