import type { Game } from '../../core/game.js';
import type { Kit } from './kit.js';

/** What a painter is made from. A new one is made whenever any of this changes. */
export type Easel = [
  /** Blank, and sized in device pixels. The first two lie under the board. */
  canvases: HTMLCanvasElement[],
  /** The game's theme colours, in the order of its `swatches`. */
  colors: string[],
  font: string,
];

export type RequestFrame = (callback: () => void) => void;

/** Repaints what has changed. While something is moving, returns the way to the next frame. */
export type Paint = (now: number) => RequestFrame | false;

const MAX_SIDE = 4096;
/** A game that leaves for only a moment, as when a window is resized, does not flash. */
const RELEASE_MILLISECONDS = 200;

/** The canvases of one element: their size, their theme and their frames. */
export class Surface<G extends Game> {
  /** Within a screen of the viewport. Only then do the canvases hold pixels. */
  isNear = false;
  /** Assumed until the observer says otherwise. */
  isInView = true;
  readonly #kit: Kit<G>;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion)');
  #viewObserver?: IntersectionObserver;
  #paint?: Paint;
  #fingerprint = '';
  #awaitsFrame = false;

  constructor(kit: Kit<G>) {
    this.#kit = kit;
  }

  /** Whether a change should be animated. */
  get mayMove(): boolean {
    return this.isInView && !this.#reducedMotion.matches;
  }

  /** @param onChange must lead to a `draw` */
  connect(signal: AbortSignal, onChange: () => void): void {
    const stage = this.#kit.screen.root.querySelector('.stage')!;
    const refit = (): void => this.#fit();
    const setNear = (isNear: boolean): void => {
      this.isNear = isNear;
      onChange();
      this.discard();
    };
    let timer = 0;
    const observers = [
      new ResizeObserver(refit),
      (this.#viewObserver = new IntersectionObserver((entries) => {
        this.isInView = entries.pop()!.isIntersecting;
        onChange();
      })),
      // Each game first paints in a task of its own, so that a page of many stays responsive.
      new IntersectionObserver(
        (entries) => {
          const isNear = entries.pop()!.isIntersecting;
          clearTimeout(timer);
          if (isNear !== this.isNear)
            timer = setTimeout(setNear, isNear ? 0 : RELEASE_MILLISECONDS, isNear);
        },
        { rootMargin: '50%' },
      ),
    ];
    const watchPixelRatio = (): void => {
      const query = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
      query.addEventListener('change', watchPixelRatio, { signal, once: true });
      refit();
    };
    watchPixelRatio();
    for (const observer of observers) observer.observe(stage);
    // The swatches have a transition, so a change of theme is heard however it comes about.
    this.#kit.screen.root.addEventListener('transitionend', refit, { signal });
    addEventListener('beforeprint', () => setNear(true), { signal });
    signal.onabort = () => {
      clearTimeout(timer);
      for (const observer of observers) observer.disconnect();
      setNear(false);
    };
  }

  /** Assumes the game is in view and asks again, as a script may just have scrolled to it. */
  recheckView(): void {
    const stage = this.#kit.screen.root.querySelector('.stage');
    this.isInView = true;
    this.#viewObserver?.disconnect();
    if (stage?.isConnected) this.#viewObserver?.observe(stage);
  }

  /** Makes the next `draw` start from nothing. */
  discard(): void {
    this.#paint = undefined;
    this.#fingerprint = '';
    if (!this.isNear) for (const canvas of this.#canvases()) canvas.width = canvas.height = 0;
  }

  draw(): void {
    if (!this.#paint) this.#fit();
    else if (!this.#awaitsFrame) this.#paintNow();
  }

  #paintNow(): void {
    const requestFrame = this.#paint!(performance.now());
    if (!requestFrame || this.#awaitsFrame) return;
    this.#awaitsFrame = true;
    requestFrame(() => {
      this.#awaitsFrame = false;
      this.draw();
    });
  }

  #canvases(): HTMLCanvasElement[] {
    return [...this.#kit.screen.root.querySelectorAll('canvas')];
  }

  #fit(): void {
    if (!this.isNear) return;
    const [ink, ...swatches] = [...this.#kit.screen.root.querySelectorAll('i')].map((swatch) =>
      getComputedStyle(swatch),
    );
    // Light text means a dark page, whatever the visitor's system prefers.
    const lightness = +/[\d.]+/.exec(ink.color)![0];
    (this.#kit.screen.root.firstElementChild as HTMLElement).style.colorScheme =
      lightness > 0.65 ? 'dark' : 'light';
    const colors = swatches.map((swatch) => swatch.color);
    const canvases = this.#canvases();
    const sizes = canvases.map((canvas) => {
      const { width, height } = getComputedStyle(canvas);
      const sides = [width, height].map((side) => (side.endsWith('px') ? parseFloat(side) : 0));
      const zoom = Math.max(1, canvas.getBoundingClientRect().width / sides[0] || 1);
      const scale = Math.min(devicePixelRatio * zoom, MAX_SIDE / Math.max(...sides));
      return sides.map((side) => Math.round(side * scale));
    });
    const fingerprint = `${[sizes, colors]}`;
    if (fingerprint === this.#fingerprint || sizes[0].includes(0)) return;
    this.#fingerprint = fingerprint;
    canvases.forEach((canvas, index) => ([canvas.width, canvas.height] = sizes[index]));
    this.#paint = this.#kit.driver.createPainter([canvases, colors, ink.fontFamily]);
    this.#paintNow();
  }
}
