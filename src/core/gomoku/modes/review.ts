import type { Cell } from '../../grid.js';
import type { Search } from '../../search.js';
import type { Gomoku } from '../gomoku.js';
import { type PlacedFinding, type ReviewedGame, reviewedGame } from '../problems/review-tree.js';
import { watched } from '../problems/watched.js';
import {
  createReviewProgress,
  type Finding,
  reviewGame,
  type ReviewProgress,
} from '../prover/index.js';
import type { TreeNode } from '../tree/index.js';
import type { BoardHost } from './host.js';
import type { BoardParts } from './mode.js';
import type { TreeReplay } from './tree-replay.js';

/** A review that is on show. The board keeps its mode, but the replay steps through the review's tree. */
export class Review {
  readonly game: Gomoku;
  readonly progress: ReviewProgress;
  /** Set once it has ended, or been stopped. */
  result?: ReviewedGame;
  readonly #host: BoardHost;
  readonly #replay: TreeReplay;
  /** Where the reader was in the replay. */
  #leftAt?: TreeNode;
  #isClosed = false;

  constructor({ host, replay }: BoardParts, game: Gomoku) {
    this.game = game;
    this.progress = { ...createReviewProgress(), total: game.moves };
    this.#host = host;
    this.#replay = replay;
  }

  /** The game with each finding's line as a variation. Nothing if there is no finding. */
  get source(): ReviewedGame['source'] | undefined {
    return !this.#isClosed && this.result?.findings.length ? this.result.source : undefined;
  }

  /** The points of the proven lines, and of the moves at fault. */
  get pointsToShow(): Cell[] {
    const findings = this.result?.findings ?? [];
    return findings.flatMap(({ line, better, played }) => [...line, better, played.move!.point!]);
  }

  /** Resolves to null if it is stopped, or the game changes first. */
  async run(): Promise<Finding[] | null> {
    const { searches, onChange } = this.#host;
    onChange();
    const findings = await searches.run(this.#search());
    this.stop();
    return findings;
  }

  /** Shows what has been found so far. */
  stop(): void {
    if (this.result || this.#isClosed) return;
    const replay = this.#replay;
    this.#leftAt = replay.node;
    this.result = reviewedGame(this.game, this.progress.findings, replay.source.tree.info);
    this.#host.onChange();
    if (!this.source) return;
    replay.close();
    replay.goTo(this.result.findings[0].played);
  }

  showMove({ played }: PlacedFinding): void {
    this.#replay.move((cursor) => {
      cursor.toMainLine();
      cursor.goTo(played);
    });
  }

  showLine({ proof }: PlacedFinding): void {
    this.#replay.goTo(proof[0]);
  }

  /** Gives the replay back as it was. */
  close(): void {
    const hadReplay = this.source !== undefined;
    this.#isClosed = true;
    if (!hadReplay) return;
    this.#replay.close();
    if (this.#leftAt) this.#replay.goTo(this.#leftAt);
  }

  #search(): Search<Finding[] | null> {
    let shown = 0;
    return watched(reviewGame(this.game, this.progress), () => {
      if (this.progress.done !== shown) this.#host.onChange();
      shown = this.progress.done;
      return !this.#isClosed && !this.result;
    });
  }
}
