import type { ReactiveControllerHost } from 'lit';
import type { Gomoku } from '../../../core/gomoku/gomoku.js';
import {
  type PlacedFinding,
  type ReviewedGame,
  reviewedGame,
} from '../../../core/gomoku/problems/review-tree.js';
import {
  createReviewProgress,
  type Finding,
  forcedWin,
  reviewGame,
  type ReviewProgress,
} from '../../../core/gomoku/prover/index.js';
import { judgeLine, type TreeNode } from '../../../core/gomoku/tree/index.js';
import type { Cell } from '../../../core/grid.js';
import { watched } from '../../../core/gomoku/problems/watched.js';
import type { Search } from '../../../core/search.js';
import { changesPosition } from '../../../core/session/events.js';
import type { Session } from '../../../core/session/session.js';
import type { SearchController } from '../../controllers/search-controller.js';
import type { PlaceController } from '../place-controller.js';

/** Where a forced win was missed or allowed. */
export type ReviewFinding = Pick<Finding, 'move' | 'kind' | 'line'>;

export interface ReviewOptions {
  session: Session<Gomoku>;
  searches: SearchController;
  place: PlaceController;
}

/** A review that is on show. */
export interface Review {
  game: Gomoku;
  progress: ReviewProgress;
  /** Set once it has ended, or been stopped. */
  result?: ReviewedGame;
  /** Where the reader of a diagram was. */
  leftAt?: TreeNode;
}

const published = (findings: Finding[] | null): ReviewFinding[] | null =>
  findings && findings.map(({ move, kind, line }) => ({ move, kind, line: structuredClone(line) }));

/** Asks the prover about the game on show, and puts a review's lines into the replay. */
export class ReviewController {
  current?: Review;
  readonly #host: ReactiveControllerHost;
  readonly #options: ReviewOptions;

  constructor(host: ReactiveControllerHost, options: ReviewOptions) {
    this.#host = host;
    this.#options = options;
    options.session.subscribe((change) => {
      if (changesPosition(change)) this.current = undefined;
    });
  }

  /** Whether there is a whole game to review: one that is over, or a diagram's. */
  get isOffered(): boolean {
    const { session, place } = this.#options;
    return (session.isReadOnly || session.status === 'over') && place.end > 0;
  }

  forcedWin(): Promise<Cell[] | null> {
    const { session, searches, place } = this.#options;
    const nodeOnShow = (): TreeNode | undefined => (place.isOpen ? place.cursor.node : undefined);
    const node = nodeOnShow();
    const search = forcedWin(node ? place.gameAt(node) : session.game);
    return searches.run(watched(search, () => nodeOnShow() === node));
  }

  /** A game that is still going on is reviewed without being shown. */
  async review(): Promise<ReviewFinding[] | null> {
    const { session, searches, place } = this.#options;
    if (!this.isOffered) return published(await searches.run(reviewGame(session.game)));
    this.close();
    const { tree, options } = place.source;
    // A diagram may go on where the rules cannot, as after a five. It is reviewed up to there.
    const game = session.isReadOnly
      ? judgeLine(tree, place.cursor.end, options).game
      : session.game;
    const review = { game, progress: { ...createReviewProgress(), total: game.moves } };
    this.current = review;
    this.#host.requestUpdate();
    const findings = await searches.run(this.#search(review));
    if (this.current === review) this.stop();
    return published(findings);
  }

  /** Shows what has been found so far. */
  stop(): void {
    const { session, place } = this.#options;
    const review = this.current;
    if (!review || review.result) return;
    const { info } = place.source.tree;
    review.leftAt = session.isReadOnly ? place.cursor.node : undefined;
    review.result = reviewedGame(review.game, review.progress.findings, info);
    this.#host.requestUpdate();
    if (!review.result.findings.length) return;
    place.close();
    place.goTo(review.result.findings[0].played);
  }

  /** The tree that the replay steps through in place of the game's own. */
  get source(): ReviewedGame['source'] | undefined {
    const result = this.current?.result;
    return result?.findings.length ? result.source : undefined;
  }

  /** The points of the proven lines that are on show, and of the moves at fault. */
  get provenPoints(): Cell[] {
    const findings = this.current?.result?.findings ?? [];
    return findings.flatMap(({ line, better, played }) => [...line, better, played.move!.point!]);
  }

  showMove({ played }: PlacedFinding): void {
    this.#options.place.move((cursor) => {
      cursor.toMainLine();
      cursor.goTo(played);
    });
  }

  showLine({ proof }: PlacedFinding): void {
    this.#options.place.goTo(proof[0]);
  }

  close(): void {
    const { place } = this.#options;
    const { source, current } = this;
    this.current = undefined;
    this.#host.requestUpdate();
    if (!source) return;
    place.close();
    if (current?.leftAt) place.goTo(current.leftAt);
  }

  #search(review: Review): Search<Finding[] | null> {
    let shown = 0;
    return watched(reviewGame(review.game, review.progress), () => {
      if (review.progress.done !== shown) this.#host.requestUpdate();
      shown = review.progress.done;
      return this.current === review && !review.result;
    });
  }
}
