import type { ReactiveControllerHost } from 'lit';
import type { RefusalReason } from '../../core/gomoku/modes/host.js';
import type { Cell } from '../../core/grid.js';

const RING_MILLISECONDS = 700;

export interface Refused {
  point: Cell;
  /** Absent where the point is not at fault, as on the computer's turn. */
  reason?: RefusalReason;
  /** Whether its ring still shows. */
  isFresh: boolean;
}

/** The last point that was refused. */
export class RefusalController {
  current?: Refused;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  show(point: Cell, reason?: RefusalReason): void {
    const refused = { point, reason, isFresh: true };
    this.current = refused;
    setTimeout(() => {
      refused.isFresh = false;
      this.#host.requestUpdate();
    }, RING_MILLISECONDS);
  }

  clear(): void {
    this.current = undefined;
  }
}
