import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { GameTree } from '../../core/gomoku/tree/index.js';
import type { Search } from '../../core/search.js';
import { delay, inSlices } from '../browser/slices.js';
import type { Lesson } from './model/lesson.js';
import {
  checkProblem,
  createReport,
  looksLikeProblem,
  type ProblemReport,
} from './model/problem-check.js';

/** A check waits for a pause in the work. */
const PAUSE_MILLISECONDS = 150;

/** Checks the game on show as a problem, in slices, after each edit. */
export class CheckController implements ReactiveController {
  /** Absent while the game is not shown as a problem. */
  report?: ProblemReport;
  readonly #host: ReactiveControllerHost;
  readonly #lesson: () => Lesson;
  /** Whether the author has opened or closed the check. Until then it depends on the game. */
  #isWanted?: boolean;
  #checked?: { tree: GameTree; revision: number };
  #running?: AbortController;

  constructor(host: ReactiveControllerHost, lesson: () => Lesson) {
    this.#host = host;
    this.#lesson = lesson;
    host.addController(this);
  }

  toggle(): void {
    this.#isWanted = !this.report;
    this.#checked = undefined;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const { tree, revision } = this.#lesson();
    const isSameGame = this.#checked?.tree === tree;
    if (isSameGame && this.#checked!.revision === revision) return;
    this.#checked = { tree, revision };
    this.#running?.abort();
    if (tree.unread || !(this.#isWanted ?? looksLikeProblem(tree))) {
      this.report = undefined;
      return;
    }
    // The last verdicts stay on show meanwhile, so that the tree does not flicker.
    const { problem, verdicts } = (isSameGame && this.report) || createReport();
    this.report = { ...createReport(), problem, verdicts };
    void this.#check(tree);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#running?.abort();
    this.#checked = undefined;
  }

  async #check(tree: GameTree): Promise<void> {
    this.#running = new AbortController();
    const { signal } = this.#running;
    await delay(PAUSE_MILLISECONDS, signal);
    await inSlices(this.#showingProgress(tree), signal);
  }

  *#showingProgress(tree: GameTree): Search<void> {
    const report = createReport();
    const check = checkProblem(tree, report);
    let shown = 0;
    this.report = report;
    while (!check.next().done) {
      const found = report.verdicts.size + report.warnings.length;
      if (found > shown) this.#host.requestUpdate();
      shown = found;
      yield;
    }
    this.#host.requestUpdate();
  }
}
