import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Status } from '../../core/session/events.js';

/** About as long as it takes to see that a game has ended, and to stop tapping. */
const GUARD_MILLISECONDS = 700;
const TARGETS = 'button, summary, [part~=board]';

/** Where things were on the screen before a change. */
interface Layout {
  frame: DOMRect;
  targets: Map<EventTarget, DOMRect>;
}

const isInside = ({ clientX: x, clientY: y }: MouseEvent, box?: DOMRect): boolean =>
  box !== undefined && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

const isMenuButton = (node: EventTarget): boolean =>
  node instanceof Element && node.matches('summary');

export interface LateTapOptions {
  status(): Status;
  frame(): HTMLElement | null;
}

/**
 * As a game starts, ends or begins again, its parts change places and the page may scroll. A tap
 * that was meant for the old layout then reaches only what was already under it: no new button,
 * no link in a caption or a prize, and nothing of the page that has come to where the game was.
 */
export class LateTapController implements ReactiveController {
  readonly #options: LateTapOptions;
  #status?: Status;
  #guard?: AbortController;

  constructor(host: ReactiveControllerHost, options: LateTapOptions) {
    this.#options = options;
    host.addController(this);
  }

  hostUpdate(): void {
    const [before, now] = [this.#status, this.#options.status()];
    this.#status = now;
    if (!before || before === now) return;
    if (before === 'over' || now === 'over') this.#raiseGuard(GUARD_MILLISECONDS);
    // The reader has asked for a start, so only the press that did so is held back.
    else if (now === 'playing') this.#raiseGuard(0);
  }

  hostDisconnected(): void {
    this.#guard?.abort();
  }

  #measure(frame: HTMLElement): Layout {
    const targets = [...frame.querySelectorAll(TARGETS)];
    return {
      frame: frame.getBoundingClientRect(),
      targets: new Map(targets.map((target) => [target, target.getBoundingClientRect()])),
    };
  }

  /** It covers the press that is under way, and each that begins within this time. */
  #raiseGuard(milliseconds: number): void {
    const frame = this.#options.frame();
    this.#guard?.abort();
    if (!frame?.isConnected) return;
    const guard = new AbortController();
    const before = this.#measure(frame);
    const end = performance.now() + milliseconds;
    this.#guard = guard;

    const isStray = (event: MouseEvent): boolean =>
      isInside(event, before.frame) &&
      !event.composedPath().some((node) => isInside(event, before.targets.get(node)));
    const onPress = (event: PointerEvent): void => {
      if (performance.now() >= end) guard.abort();
      else if (isStray(event)) event.stopPropagation();
      // A menu that is opened meanwhile must take taps at once.
      else if (event.composedPath().some(isMenuButton)) guard.abort();
    };
    const onClick = (event: MouseEvent): void => {
      // A click from a key or a screen reader has no `detail`, and is never accidental.
      if (!event.detail || !isStray(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    // A mouse that has moved was aimed anew.
    const onMove = ({ pointerType }: PointerEvent): void => {
      if (pointerType === 'mouse') guard.abort();
    };
    const options = { capture: true, signal: guard.signal };
    addEventListener('pointerdown', onPress, options);
    addEventListener('click', onClick, options);
    addEventListener('pointermove', onMove, options);
  }
}
