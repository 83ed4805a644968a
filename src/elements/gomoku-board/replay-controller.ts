import type { ReactiveControllerHost } from 'lit';
import type { TreeReplay } from '../../core/gomoku/modes/tree-replay.js';
import type { Shown } from '../../core/gomoku/shown.js';
import { PlaybackController } from '../controllers/replay-controller.js';

/** Drives a board's replay by the replay bar, the keys and the clock. */
export class TreeReplayController extends PlaybackController {
  protected readonly pace = 700;
  readonly #replay: TreeReplay;

  constructor(host: ReactiveControllerHost, replay: TreeReplay) {
    super(host);
    this.#replay = replay;
  }

  get isOpen(): boolean {
    return this.#replay.isOpen;
  }

  get shown(): Shown {
    return this.#replay.shown;
  }

  get at(): number {
    return this.#replay.at;
  }

  get end(): number {
    return this.#replay.end;
  }

  seek(stop: number): void {
    this.#replay.seek(stop);
  }

  close(): void {
    this.#replay.close();
  }
}
