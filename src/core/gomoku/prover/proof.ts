import { range } from '../../grid.js';
import { createRandom } from '../../random.js';
import type { Search } from '../../search.js';
import { BLACK, FIELD_LENGTH, WHITE } from '../points.js';
import type { Board } from './board.js';
import { winByFours } from './fours.js';
import { effortOf, listAttacks, listDefences } from './threats.js';

const NODES_PER_SLICE = 16;
/** A branch is left only when it looks this much harder than the next, to save going to and fro. */
const PATIENCE = 1.5;
const LONGEST_WIN = 61;

/** A position, with how much work it should take to show that its side to move succeeds or fails. */
interface Node {
  toSucceed: number;
  toFail: number;
  /** Absent until the node is expanded. */
  branches?: Branch[];
  /** Once the attacker's win is proven: its points from here, against the longest defence. */
  line?: number[];
}

interface Branch {
  readonly point: number;
  node: Node;
}

/** A win by any forcing moves, or one in which every move is a four. */
export type Goal = 'win' | 'fours';

export interface Question {
  readonly attacker: number;
  /** The side to move. */
  readonly mover: number;
  /** About how many nodes may be visited. */
  readonly budget: number;
  readonly goal?: Goal;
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

/** A depth-first proof-number search for a win within `plies`. It leaves the board as it was. */
export function* prove(
  board: Board,
  { attacker, mover, budget, goal }: Question,
  plies = LONGEST_WIN,
): Search<number[] | undefined> {
  const lastNode = board.nodes + budget;
  const known = new Map<number, Node>();
  let sliceEnd = 0;

  function expand(node: Node, side: number, left: number): void {
    node.branches = [];
    if (side === attacker) {
      node.line = winByFours(board, side, left);
      // Any win but one by fours takes a threat, a reply and an open four.
      if (node.line || left < 5) return;
      const attacks = listAttacks(board, side).filter(
        (point) => goal !== 'fours' || board.mayMakeFour(point, side),
      );
      node.branches = attacks.map((point) => ({
        point,
        node: { toSucceed: 1, toFail: effortOf(board, point, side) },
      }));
    } else if (goal !== 'fours' || board.fives(attacker).length) {
      const defences = listDefences(board, side, left, left === plies) ?? [];
      node.branches = defences.map((point) => ({ point, node: { toSucceed: 1, toFail: 1 } }));
    }
  }

  /** Works on a node until one of its numbers reaches its limit. */
  function* develop(
    node: Node,
    side: number,
    hash: number,
    left: number,
    successLimit: number,
    failureLimit: number,
  ): Search<void> {
    if (board.nodes >= sliceEnd) {
      sliceEnd = board.nodes + NODES_PER_SLICE;
      yield;
    }
    if (!node.branches) expand(node, side, left);
    for (;;) {
      updateNumbers(node, side === attacker);
      if (node.toSucceed >= successLimit || node.toFail >= failureLimit) return;
      if (board.nodes > lastNode) return;
      const { branch, runnerUp } = easiestBranch(node.branches!);
      const childHash = hash + keyOf(branch.point, side);
      const twin = known.get(childHash);
      if (twin && twin !== branch.node) {
        branch.node = twin;
        continue;
      }
      known.set(childHash, branch.node);
      board.put(branch.point, side);
      yield* develop(
        branch.node,
        BLACK + WHITE - side,
        childHash,
        left - 1,
        failureLimit - node.toFail + branch.node.toSucceed,
        Math.min(successLimit, Math.floor(PATIENCE * runnerUp) + 1),
      );
      board.takeBack();
    }
  }

  const root: Node = { toSucceed: 1, toFail: 1 };
  yield* develop(root, mover, 0, plies, Infinity, Infinity);
  return root.line;
}

/** Proves a win, then looks for ever shorter ones, on `polish` further nodes. */
export function* proveShortest(
  board: Board,
  question: Question,
  polish: number,
): Search<number[] | undefined> {
  let line = yield* prove(board, question);
  const lastNode = board.nodes + polish;
  while (line && line.length > 3) {
    const budget = lastNode - board.nodes;
    const shorter: number[] | undefined = yield* prove(
      board,
      { ...question, budget },
      line.length - 2,
    );
    if (!shorter) break;
    line = shorter;
  }
  return line;
}

/** The side to move needs one move after which the other fails, and fails if it has none. */
function updateNumbers(node: Node, isAttacker: boolean): void {
  const branches = node.branches!;
  let toSucceed = Infinity;
  let toFail = 0;
  for (const branch of branches) {
    toSucceed = Math.min(toSucceed, branch.node.toFail);
    toFail += branch.node.toSucceed;
  }
  // Without branches, an attacker has won by fours or run out; a defender was not threatened.
  const succeedsAtOnce = !branches.length && (!isAttacker || node.line);
  node.toSucceed = succeedsAtOnce ? 0 : toSucceed;
  node.toFail = succeedsAtOnce ? Infinity : toFail;
  const isProven = (isAttacker ? node.toSucceed : node.toFail) === 0;
  if (isProven) node.line ??= mainLine(branches, isAttacker);
}

/** The attacker takes the shortest of the proven ways, and the defender the longest. */
function mainLine(branches: Branch[], isAttacker: boolean): number[] {
  const lines = branches.flatMap(({ point, node }) => (node.line ? [[point, ...node.line]] : []));
  return lines.sort((a, b) => (isAttacker ? a.length - b.length : b.length - a.length))[0];
}

/** The most promising move, and the effort of the next best. */
function easiestBranch(branches: Branch[]): { branch: Branch; runnerUp: number } {
  let [branch] = branches;
  let runnerUp = Infinity;
  for (let index = 1; index < branches.length; index++) {
    const effort = branches[index].node.toFail;
    runnerUp = Math.min(runnerUp, Math.max(effort, branch.node.toFail));
    if (effort < branch.node.toFail) branch = branches[index];
  }
  return { branch, runnerUp };
}
