import type { Cell } from '../../grid.js';
import type { Search } from '../../search.js';
import { type Appraisal, bestMoves, type RatedMove } from '../analysis/best-moves.js';
import { type Graph, graphOf, type Rating } from '../analysis/graph.js';
import { chanceFor } from '../engine/chance.js';
import { type Color, otherColor } from '../gomoku.js';
import { watched } from '../problems/watched.js';
import { isSameCell, type TreeNode } from '../tree/index.js';
import { choiceAt } from '../tree/swap2-marks.js';
import type { BoardHost } from './host.js';
import type { BoardParts } from './mode.js';
import type { TreeReplay } from './tree-replay.js';

/** A position gets a glance, then the graph is filled in, and then the position is studied. */
const GLANCE_NODES = 30_000;
const STUDY_NODES = 2_000_000;

interface Advice extends Appraisal {
  turn: Color;
  /** The budget of the last search that came to its end. */
  nodes: number;
}

/** An analysis that is on show. It follows the reader through the replay. */
export class Analysis {
  /** Every point that it has advised, so that a cropped board widens and does not flicker. */
  readonly pointsToShow: Cell[] = [];
  readonly #host: BoardHost;
  readonly #replay: TreeReplay;
  readonly #openingStones: number;
  readonly #isOpen: () => boolean;
  readonly #advice = new WeakMap<TreeNode, Advice>();
  readonly #chances = new WeakMap<TreeNode, number>();
  #working?: { readonly aborted: boolean };

  /** @param openingStones how many moves were made under Swap2, before the colours were taken */
  constructor({ host, replay }: BoardParts, openingStones: number, isOpen: () => boolean) {
    this.#host = host;
    this.#replay = replay;
    this.#openingStones = openingStones;
    this.#isOpen = isOpen;
  }

  /** For the position on show. Nothing until it has had its glance. */
  get advice(): Advice | undefined {
    return this.#advice.get(this.#replay.cursor.node);
  }

  get isThinking(): boolean {
    return this.#working?.aborted === false;
  }

  /** Of the reader's line without the moves that are only tried, as far as it has been rated. */
  get graph(): Graph {
    const stops = this.#replay.cursor.untried.stops;
    const lastChoice = stops.findLastIndex(choiceAt);
    const ratings: Rating[] = [];
    let moves = 0;
    for (const stop of stops) {
      const chance = this.#chances.get(stop);
      if (chance === undefined) break;
      if (stop.move) moves++;
      const isOpening = moves <= this.#openingStones || ratings.length <= lastChoice;
      ratings.push({ chance, mover: isOpening ? undefined : stop.move?.color });
    }
    return graphOf(ratings);
  }

  /** Steps onto a move's line, which the replay then goes on with. */
  showLine({ line }: RatedMove): void {
    const { turn } = this.advice!;
    const stones = line.map((cell, ply) => ({ ...cell, color: ply % 2 ? otherColor(turn) : turn }));
    this.#note(line);
    this.#replay.move((cursor) => cursor.tryLine(stones));
  }

  /** Goes to a position of the graph. */
  showStop(stop: number): void {
    this.#replay.move((cursor) => {
      cursor.endTrial();
      cursor.seek(stop);
    });
  }

  /** Follows the advised move at a point: in the file, if that has it. False if there is none. */
  pick(point: Cell): boolean {
    const move = this.advice?.moves.find((each) => isSameCell(each, point));
    if (move && !this.#replay.pick(point)) this.showLine(move);
    return move !== undefined;
  }

  /** Starts whatever work is due, unless it is under way. */
  async think(): Promise<void> {
    if (this.isThinking) return;
    const { searches, onChange } = this.#host;
    this.#working = searches.signal;
    await searches.run(this.#work());
    onChange();
  }

  *#work(): Search<void> {
    while (this.#isOpen()) {
      const { node } = this.#replay.cursor;
      const task = this.#nextTask(node);
      if (!task) break;
      yield* watched(task, () => this.#isOpen() && this.#replay.node === node);
      this.#host.onChange();
    }
    this.#working = undefined;
  }

  #nextTask(node: TreeNode): Search<void> | undefined {
    const nodes = this.#advice.get(node)?.nodes;
    if (!nodes) return this.#appraise(node, GLANCE_NODES);
    const { stops } = this.#replay.cursor.untried;
    const unrated = stops.length > 1 && stops.find((stop) => !this.#chances.has(stop));
    if (unrated) return this.#rate(unrated);
    return nodes < STUDY_NODES ? this.#appraise(node, STUDY_NODES) : undefined;
  }

  *#rate(stop: TreeNode): Search<void> {
    this.#chances.set(stop, yield* chanceFor(this.#replay.gameAt(stop), 'black'));
  }

  /** A study shows each pass that is deeper than what the reader already has. */
  *#appraise(node: TreeNode, nodes: number): Search<void> {
    const game = this.#replay.gameAt(node);
    const show = (appraisal: Appraisal, spent: number): void => {
      const known = this.#advice.get(node);
      const deepest = known && known.depth > appraisal.depth ? known : appraisal;
      this.#advice.set(node, { ...deepest, turn: game.turn, nodes: spent });
      this.#note(deepest.moves);
      this.#host.onChange();
    };
    const onDepth =
      nodes > GLANCE_NODES ? (found: Appraisal) => show(found, GLANCE_NODES) : undefined;
    show(yield* bestMoves(game, nodes, onDepth), nodes);
  }

  #note(points: Cell[]): void {
    const isNew = (point: Cell): boolean =>
      !this.pointsToShow.some((old) => isSameCell(old, point));
    this.pointsToShow.push(...points.filter(isNew));
  }
}
