// The tree of a proof-number search.

/** Both sides' points up to the five, against the longest defence. */
export interface Proof {
  readonly line: number[];
  /** The attacker's moves in it. As in a book of problems, blocks of the defender's fours are not counted. */
  readonly moves: number;
}

/** A position, with how much work it should take to show that its side to move succeeds or fails. */
export interface Node {
  toSucceed: number;
  toFail: number;
  /** Absent until the node is expanded. */
  branches?: Branch[];
  /** Defences that are added only once all the branches have failed. */
  reserve?: Branch[];
  /** Whether the attacker is to move, and need not block a four. */
  isFreeAttack?: boolean;
  /** Set once the attacker's win is proven. */
  proof?: Proof;
}

export interface Branch {
  readonly point: number;
  node: Node;
}

/** The side to move needs one move after which the other fails, and fails if it has none. */
export function updateNumbers(node: Node, isAttacker: boolean): void {
  const branches = node.branches!;
  let toSucceed = Infinity;
  let toFail = 0;
  for (const branch of branches) {
    toSucceed = Math.min(toSucceed, branch.node.toFail);
    toFail += branch.node.toSucceed;
  }
  if (!toFail && node.reserve?.length) {
    branches.push(...node.reserve.splice(0));
    return updateNumbers(node, isAttacker);
  }
  // Without branches, an attacker has won by fours or run out; a defender was not threatened.
  const succeedsAtOnce = !branches.length && (!isAttacker || node.proof);
  node.toSucceed = succeedsAtOnce ? 0 : toSucceed;
  node.toFail = succeedsAtOnce ? Infinity : toFail;
  const isProven = (isAttacker ? node.toSucceed : node.toFail) === 0;
  if (isProven) node.proof ??= mainLine(node, isAttacker);
}

/** The attacker takes the shortest of the proven ways, and the defender the longest. */
function mainLine({ branches, isFreeAttack }: Node, isAttacker: boolean): Proof {
  const proofs = branches!.flatMap(({ point, node: { proof } }) =>
    proof ? [{ line: [point, ...proof.line], moves: proof.moves + (isFreeAttack ? 1 : 0) }] : [],
  );
  proofs.sort((a, b) => a.moves - b.moves || a.line.length - b.line.length);
  const moves = proofs.at(isAttacker ? 0 : -1)!.moves;
  const lines = proofs.map(({ line }) => line);
  return { moves, line: isAttacker ? lines[0] : lines.sort((a, b) => b.length - a.length)[0] };
}

/** The most promising move, and the effort of the next best. */
export function easiestBranch(branches: Branch[]): { branch: Branch; runnerUp: number } {
  let [branch] = branches;
  let runnerUp = Infinity;
  for (let index = 1; index < branches.length; index++) {
    const effort = branches[index].node.toFail;
    runnerUp = Math.min(runnerUp, Math.max(effort, branch.node.toFail));
    if (effort < branch.node.toFail) branch = branches[index];
  }
  return { branch, runnerUp };
}
