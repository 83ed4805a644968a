// A reviewed game as a tree, in which each finding's proven line is a variation.
import { type GameSource, sourceOfGame } from '../game-source.js';
import { type Color, type Gomoku, otherColor } from '../gomoku.js';
import type { Finding } from '../prover/index.js';
import {
  addNode,
  endOf,
  type GameInfo,
  pathTo,
  type TreeNode,
  VERDICT_PROPERTIES,
} from '../tree/index.js';

export interface PlacedFinding extends Finding {
  /** The move that is at fault. */
  played: TreeNode;
  /** The moves of the proven line. */
  proof: TreeNode[];
}

export interface ReviewedGame {
  source: GameSource;
  findings: PlacedFinding[];
}

function addLine(from: TreeNode, line: Finding['line'], winner: Color): TreeNode[] {
  const nodes: TreeNode[] = [];
  for (const index of line.keys()) {
    const point = line[index];
    const color = index % 2 ? otherColor(winner) : winner;
    nodes.push(addNode(nodes.at(-1) ?? from, { color, point }));
  }
  return nodes;
}

export function reviewedGame(
  game: Gomoku,
  found: readonly Finding[],
  info: GameInfo = {},
): ReviewedGame {
  const source = { ...sourceOfGame(game), hasBranches: true };
  source.tree.info = info;
  const mainLine = pathTo(endOf(source.tree.root));
  /** A win that one move allows and the next misses is one line. */
  const proofs = new Map<TreeNode, TreeNode[]>();
  const findings = found.map((finding) => {
    const played = mainLine[finding.move];
    const { color } = played.move!;
    const isMissed = finding.kind === 'missed-win';
    const from = isMissed ? played.parent! : played;
    const winner = isMissed ? color : otherColor(color);
    const proof = proofs.get(from) ?? addLine(from, finding.line, winner);
    proofs.set(from, proof);
    played.properties = new Map([[VERDICT_PROPERTIES.wrong, ['1']]]);
    return { ...finding, played, proof };
  });
  return { source, findings };
}
