import { BLACK, WHITE } from '../points.js';
import { foulAt } from '../renju.js';
import { DECIDED, estimate, pliesToPlainWin, WIN } from './evaluation.js';
import { MoveList, pointIn, priorityIn, starAround } from './moves.js';
import type { Position } from './position.js';
import {
  MAKES_FIVE,
  MAKES_FOUR,
  MAKES_FOUR_PLUS,
  MAKES_OPEN_FOUR,
  SUSPECT,
  threatOf,
  THREATS,
} from './ratings.js';
import type { Style } from './styles.js';
import { Transpositions, type Window } from './transpositions.js';

/** What the hunt for a win by fours may spend. */
const HUNT_NODES = 20_000;
/** Every move tried loses, but not every move was tried. */
const DESPERATE = -2000;
/** Past the nominal depth, an open three is still answered down to this depth. */
const LAST_DEFENCE = -2;
/** How many more moves are tried below the root, if all else loses. */
const SPARE_WIDTH = 4;

/** Below the root, a quiet move needs this priority. A point with no stone near it has less. */
const LIVELY = 250;
/** How far an estimate may be from the result of a search. */
const MARGIN = 60;
/** Doubt is the priority that a move lacks beside the most urgent one. It costs depth. */
const DOUBT_PER_PLY = 120;
const MOST_DOUBT = 300;

const NO_POINTS: readonly number[] = [];

export interface Sight {
  /** The most plies that are looked ahead. */
  readonly horizon: number;
  /** How far a position may be misjudged, where an open three is worth some 300. One less than a power of two. */
  readonly blur: number;
  /** How many positions are remembered. A power of two. */
  readonly tableSize: number;
  readonly style: Style;
}

/** One position on the path from the root, and how far its search has come. */
class Node implements Window {
  hash = 0;
  depth = 0;
  alpha = 0;
  beta = 0;
  best = 0;
  /** The best point so far, or that of an earlier search. */
  favourite = 0;
  /** Both sides' best points from here, if its score is exact. */
  line = NO_POINTS;
  /** The other side's strongest threat. */
  danger = 0;
  /** At a leaf the side may rest on the estimate, or play on with fours. */
  isLeaf = false;
  /** Whether any move may be played, and not only those that make or meet a threat. */
  isFree = false;
  /** A favourite often settles a node, so the other moves are listed only after it. */
  unlistedAfter = 0;
  tried = 0;
  topPriority = 0;
  /** The move being tried, and the depth that it deserves. */
  point = 0;
  nextDepth = 0;
  /** A later move is first tried less deeply, and only for whether it beats the best so far. */
  isProbing = false;
  readonly ply: number;
  readonly side: number;
  readonly moves: MoveList;

  constructor(position: Position, ply: number, side: number) {
    this.ply = ply;
    this.side = side;
    this.moves = new MoveList(position, side);
  }

  /** The score that a move must beat. */
  get floor(): number {
    return Math.max(this.alpha, this.best);
  }
}

/**
 * A principal variation search. It keeps its path in a list, not on the call stack, so that it can
 * pause at any node at no cost.
 */
export class TreeSearch {
  nodes = 0;
  /** The best move so far. */
  choice = 0;
  /** How many moves of this pass have not been shown to lose. */
  options = 0;
  readonly #position: Position;
  readonly #keys: Float64Array;
  readonly #sight: Sight;
  readonly #style: Style;
  readonly #table: Transpositions;
  readonly #path: Node[];
  /** The node that is to be opened next, or none when the pass is over. */
  #next: Node | undefined;
  #isHunting = false;
  #barred = NO_POINTS;

  /** `keys` holds a random whole number for each point, from which hashes are made. */
  constructor(position: Position, mover: number, keys: Float64Array, sight: Sight) {
    this.#position = position;
    this.#keys = keys;
    this.#sight = sight;
    this.#style = sight.style;
    this.#table = new Transpositions(sight.tableSize);
    this.#path = [new Node(position, 0, mover)];
  }

  /** The result of a pass that is over. */
  get score(): number {
    return this.#path[0].best;
  }

  /** The line that has that score. It is empty if there was no move to try. */
  get line(): readonly number[] {
    return this.#path[0].line;
  }

  /** Keeps the next passes from beginning with `barred`, and has them try one of `likely` first. */
  bar(barred: readonly number[], likely: readonly number[]): void {
    this.#barred = barred;
    this.choice = likely.find((point) => !barred.includes(point)) ?? 0;
  }

  /** Begins a pass that only hunts for a win, by any fours, however many it takes. */
  beginHunt(): void {
    this.begin(LAST_DEFENCE, DECIDED);
    this.#isHunting = true;
  }

  /** Begins a pass, whose score is exact between `alpha` and `beta`. The last must be over. */
  begin(depth: number, alpha = -WIN, beta = WIN): void {
    const [root] = this.#path;
    root.depth = depth;
    root.alpha = alpha;
    root.beta = beta;
    this.options = 0;
    this.#isHunting = false;
    this.#next = root;
  }

  /** Goes on until `nodes` reaches `limit`. Returns whether the pass is over. */
  advance(limit: number): boolean {
    while (this.#next && this.nodes < limit) {
      const node = this.#next;
      this.nodes++;
      this.#next = this.#open(node) ? this.#proceed(node) : this.#report(node);
    }
    return !this.#next;
  }

  /** Returns false if the node's score is known without trying a move. */
  #open(node: Node): boolean {
    const position = this.#position;
    const { ply, side } = node;
    const own = position.strongestThreat(side);
    const theirs = position.strongestThreat(BLACK + WHITE - side);
    node.line = NO_POINTS;
    const plies = ply ? pliesToPlainWin(position, side, own, theirs) : -1;
    if (plies >= 0) {
      node.best = WIN - ply - plies;
      return false;
    }
    node.best = estimate(position, side, own, theirs) + (node.hash & this.#sight.blur);
    node.danger = theirs;
    node.isLeaf =
      theirs < MAKES_FIVE && node.depth <= (theirs < MAKES_OPEN_FOUR ? 0 : LAST_DEFENCE);
    if (this.#restsOnEstimate(node, own) || this.#recall(node)) return false;
    position.commit();
    this.#listMoves(node);
    if (!node.isLeaf) node.best = node.moves.length ? ply - WIN : 0;
    node.tried = 0;
    node.topPriority = 0;
    return true;
  }

  #leastFour({ depth, side }: Node): number {
    const { idleFourDepth, seeksFouls } = this.#style;
    if (this.#isHunting || depth > idleFourDepth) return MAKES_FOUR;
    const mayTrap = seeksFouls && side === WHITE && this.#position.count(SUSPECT, BLACK) > 0;
    return mayTrap ? MAKES_FOUR : MAKES_FOUR_PLUS;
  }

  /** Far above the window there is no need to search, and far below it less need. */
  #restsOnEstimate(node: Node, own: number): boolean {
    const { alpha, beta, best } = node;
    if (node.ply >= this.#sight.horizon || (this.#isHunting && this.nodes > HUNT_NODES))
      return true;
    if (node.isLeaf) return best >= beta || own < this.#leastFour(node);
    if (node.danger >= MAKES_OPEN_FOUR || beta - alpha > 1 || beta <= -DECIDED) return false;
    const margin = MARGIN + this.#style.marginPerPly * node.depth;
    if (best + margin < alpha && alpha < DECIDED) node.depth--;
    return best - margin >= beta;
  }

  /** Takes the favourite from the table. Returns whether its score settles the node. */
  #recall(node: Node): boolean {
    const table = this.#table;
    const entry = node.ply ? table.find(node) : -1;
    if (entry < 0) {
      node.favourite = node.ply ? 0 : this.choice;
      return false;
    }
    node.favourite = table.pointAt(entry);
    if (!table.settles(entry, node)) return false;
    node.best = table.scoreAt(entry);
    return true;
  }

  /**
   * The root lists every point, so that it has a move even when all of them lose. Below it, a four
   * must be blocked, and an open three met by a four or on a point that would make it one.
   */
  #listMoves(node: Node): void {
    const { ply, moves, danger, favourite } = node;
    node.isFree = !node.isLeaf && (danger < MAKES_OPEN_FOUR || !ply);
    node.unlistedAfter = node.isFree ? favourite : 0;
    if (node.unlistedAfter) return moves.listOnly(favourite);
    if (node.isFree) return this.#listFreeMoves(node);
    const { points } = this.#position;
    if (danger === MAKES_FIVE) {
      moves.listForcing(starAround(this.#path[ply - 1].point), THREATS, MAKES_FIVE);
    } else if (node.isLeaf) {
      // Deep in a leaf, a four must follow from the side's last.
      const isDeep = !this.#isHunting && node.depth < -1 && ply > 1;
      const candidates = isDeep ? starAround(this.#path[ply - 2].point) : points;
      moves.listForcing(candidates, this.#leastFour(node), THREATS);
    } else {
      moves.listForcing(points, this.#leastFour(node), MAKES_FOUR);
    }
    if (favourite) moves.favour(favourite);
  }

  #listFreeMoves({ ply, moves }: Node): void {
    moves.listUrgent(ply ? LIVELY : 1);
  }

  /** Tries the node's next move, or else closes it. Returns the node to open next. */
  #proceed(node: Node): Node | undefined {
    const move = this.#takeMove(node);
    if (move) return this.#try(node, move);
    this.#table.store(node, node.best, node.favourite);
    return this.#report(node);
  }

  /** The next legal move that is worth trying, or 0. */
  #takeMove(node: Node): number {
    const { moves, ply } = node;
    const { ratings, field } = this.#position;
    if (node.best >= node.beta) return 0;
    if (node.unlistedAfter && !moves.length) {
      this.#listFreeMoves(node);
      moves.remove(node.unlistedAfter);
      node.unlistedAfter = 0;
    }
    while (moves.length) {
      const move = moves.takeBest();
      const point = pointIn(move);
      if (threatOf(ratings[2 * point + node.side]) === SUSPECT && foulAt(field, point)) continue;
      if (!ply && this.#barred.includes(point)) continue;
      let width = (ply ? this.#style.width : this.#style.rootWidth) + 2 * node.depth;
      if (node.best <= -DECIDED) width += ply ? SPARE_WIDTH : Infinity;
      if (!node.isFree || node.tried < width) return move;
      node.best = Math.max(node.best, DESPERATE);
      break;
    }
    return 0;
  }

  #try(node: Node, move: number): Node {
    const point = pointIn(move);
    this.choice ||= point;
    if (point !== node.favourite) node.topPriority ||= priorityIn(move);
    node.point = point;
    node.nextDepth = node.depth - this.#costOf(node, point);
    node.isProbing = node.tried > 0 && !node.isLeaf;
    this.#position.preview(point, node.side);
    if (!node.isProbing) return this.#child(node, node.nextDepth, node.beta);
    return this.#child(node, node.nextDepth - this.#reduction(node, move), node.floor + 1);
  }

  /** A block costs no depth, and a defence against a three less than other moves. */
  #costOf({ danger, side }: Node, point: number): number {
    if (danger === MAKES_FIVE) return 0;
    const isFour = threatOf(this.#position.ratings[2 * point + side]) >= MAKES_FOUR;
    return isFour || danger < MAKES_OPEN_FOUR ? 1 : this.#style.defenceCost;
  }

  #reduction({ depth, tried, isFree, topPriority, side }: Node, move: number): number {
    if (depth <= 1) return 0;
    const doubt = isFree ? Math.min(topPriority - priorityIn(move), MOST_DOUBT) : 0;
    const isIdleFour = threatOf(this.#position.ratings[2 * pointIn(move) + side]) === MAKES_FOUR;
    const lateness = (Math.log2(tried + 1) * Math.log2(depth)) / 4;
    return lateness + doubt / DOUBT_PER_PLY + (isIdleFour ? this.#style.idleFourReduction : 0);
  }

  /** Sets up the search of the move being tried, for scores from the node's floor to `ceiling`. */
  #child(node: Node, depth: number, ceiling: number): Node {
    const ply = node.ply + 1;
    if (ply === this.#path.length)
      this.#path.push(new Node(this.#position, ply, BLACK + WHITE - node.side));
    const child = this.#path[ply];
    child.hash = node.hash + node.side * this.#keys[node.point];
    child.depth = depth;
    child.alpha = negate(ceiling);
    child.beta = negate(node.floor);
    return child;
  }

  /** Hands a finished node's score to its parent. Returns the node to open next. */
  #report(child: Node): Node | undefined {
    if (!child.ply) return undefined;
    const node = this.#path[child.ply - 1];
    const score = negate(child.best);
    const isBetter = score > node.floor;
    if (isBetter && node.isProbing) {
      node.isProbing = false;
      return this.#child(node, node.nextDepth, node.beta);
    }
    this.#position.takeBack();
    node.tried++;
    node.best = Math.max(node.best, score);
    if (isBetter) node.favourite = node.point;
    if (isBetter && node.beta - node.alpha > 1) node.line = [node.point, ...child.line];
    if (!node.ply) {
      if (isBetter) this.choice = node.point;
      if (score > -DECIDED) this.options++;
    }
    return this.#proceed(node);
  }
}

/** A plain minus would make -0, and with it every score a slower, fractional number. */
const negate = (score: number): number => 0 - score;
