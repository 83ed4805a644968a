import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { nextTask } from '../browser/slices.js';
import { flatten } from '../canvas/drawing.js';
import type { Painter, PaintTarget } from '../canvas/painter.js';
import { measureCanvas, readTheme } from '../canvas/measure.js';

/** About 240 dots an inch. A page of many boards must still fit in memory. */
const PRINT_PIXEL_RATIO = 2.5;

export interface CanvasOptions<Scene> {
  /** Holds a `canvas[data-layer]` for each layer and a `[data-swatch]` for each colour. */
  frame(): HTMLElement | null;
  /** Whether the game is near the viewport. Otherwise its canvases are emptied to save memory. */
  isNear(): boolean;
  isInView(): boolean;
  isPrinting(): boolean;
  /** The graphics process has restarted, and every bitmap is blank. */
  onRestored(): void;
  createPainter(target: PaintTarget): Painter<Scene>;
  scene(): Scene;
}

/** The canvases of one element: their size, their theme and their frames. */
export class CanvasController<Scene> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: CanvasOptions<Scene>;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion)');
  #connection?: AbortController;
  #painter?: Painter<Scene>;
  /** The sizes and colours that the painter was made for. */
  #fingerprint = '';
  #frameRequest = 0;
  #isForPrint = false;
  /** `waking`: the game has come near, and its first paint is a task or two away. */
  #phase: 'released' | 'waking' | 'awake' = 'released';

  constructor(host: ReactiveControllerHost & Element, options: CanvasOptions<Scene>) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** Whether a change should be animated. */
  get mayAnimate(): boolean {
    return this.#options.isInView() && !this.#isForPrint && !this.#reducedMotion.matches;
  }

  /** Makes the next update repaint everything. */
  reset(): void {
    this.#dropPainter();
    this.#host.requestUpdate();
  }

  /** Paints what has changed, without an update of the host. */
  draw(): void {
    if (this.#painter && !this.#frameRequest) this.#paint(this.#painter);
  }

  hostUpdated(): void {
    if (!this.#connection && this.#host.isConnected) this.#watch();
    if (this.#isForPrint !== this.#options.isPrinting()) this.#dropPainter();
    this.#isForPrint = this.#options.isPrinting();
    if (!this.#options.isNear()) this.#release();
    else if (this.#painter) this.draw();
    else if (this.#phase === 'released' && !this.#isForPrint) void this.#wake();
    else this.#fit();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#release();
  }

  #watch(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const frame = this.#options.frame()!;
    const refit = (): void => this.#fit();
    const observer = new ResizeObserver(refit);
    observer.observe(this.#canvases()[0]);
    signal.addEventListener('abort', () => observer.disconnect());
    // The swatches have a CSS transition, so any change of their colours fires this event.
    frame.addEventListener('transitionend', refit, { signal });
    frame.addEventListener('contextrestored', this.#onRestored, { signal, capture: true });
    this.#watchPixelRatio(signal);
  }

  readonly #onRestored = (): void => {
    this.#options.onRestored();
    this.reset();
  };

  #watchPixelRatio(signal: AbortSignal): void {
    const onChange = (): void => {
      this.#watchPixelRatio(signal);
      this.#fit();
    };
    const query = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    query.addEventListener('change', onChange, { signal, once: true });
  }

  #canvases(): HTMLCanvasElement[] {
    const frame = this.#options.frame();
    return frame ? [...frame.querySelectorAll<HTMLCanvasElement>('canvas[data-layer]')] : [];
  }

  #dropPainter(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    this.#painter = undefined;
    this.#fingerprint = '';
  }

  /** The update that brought the game near, the theme and the paint each get a task. */
  async #wake(): Promise<void> {
    this.#phase = 'waking';
    await nextTask();
    if (this.#phase !== 'waking') return;
    // The first reading gives the frame its scheme, which restyles all of it.
    readTheme(this.#options.frame()!);
    await nextTask();
    if (this.#phase !== 'waking') return;
    this.#phase = 'awake';
    this.#fit();
  }

  #release(): void {
    this.#phase = 'released';
    this.#dropPainter();
    for (const canvas of this.#canvases()) {
      if (canvas.width) Object.assign(canvas, { width: 0, height: 0 });
    }
  }

  /** Makes a new painter if the size or the theme has changed. */
  #fit(): void {
    if (this.#phase !== 'awake' && !this.#isForPrint) return;
    // The page's print styles must not undo what was painted for paper.
    if (!this.#options.isNear() || (this.#isForPrint && this.#painter)) return;
    const theme = readTheme(this.#options.frame()!);
    const canvases = this.#canvases();
    const layers = Object.fromEntries(canvases.map((canvas) => [canvas.dataset.layer, canvas]));
    const ratio = Math.max(devicePixelRatio, this.#isForPrint ? PRINT_PIXEL_RATIO : 0);
    const sizes = new Map(canvases.map((canvas) => [canvas, measureCanvas(canvas, ratio)]));
    const { width, height } = sizes.get(layers.back)!;
    const fingerprint = JSON.stringify([...sizes.values(), theme.colors]);
    if (fingerprint === this.#fingerprint || !width || !height) return;
    this.#dropPainter();
    this.#fingerprint = fingerprint;
    for (const [canvas, size] of sizes) Object.assign(canvas, size);
    this.#painter = this.#options.createPainter({ layers, ...theme });
    this.draw();
  }

  #paint(painter: Painter<Scene>): void {
    const frame = { now: performance.now(), mayAnimate: this.mayAnimate };
    const isMoving = painter(this.#options.scene(), frame);
    if (this.#isForPrint) this.#canvases().forEach(flatten);
    if (!isMoving) return;
    this.#frameRequest = requestAnimationFrame(() => {
      this.#frameRequest = 0;
      this.draw();
    });
  }
}
