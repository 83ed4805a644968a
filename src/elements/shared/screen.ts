import { render, type TemplateResult } from 'lit/html.js';
import type { Game } from '../../core/game.js';
import { inTurn } from './crowd.js';
import { frame } from './frame.js';
import { arrowOf } from './keys.js';
import type { Kit } from './kit.js';
import { cssWidth } from './parsers.js';
import { sheetFor } from './styles.js';
import { counter, timeText } from './toolbar.js';

/** What every game shows round its board, and the way in for keys and pointers. */
export class Screen<G extends Game> {
  readonly root: ShadowRoot;
  readonly #kit: Kit<G>;
  #connection?: AbortController;
  /** Set while the element is in a page and waits for its first render there. */
  #mount?: () => void;
  /** The one rule that differs from element to element. */
  readonly #sizeSheet = new CSSStyleSheet();
  #sizeRule?: string;
  #needsUpdate = false;
  #nextSecond = 0;

  constructor(kit: Kit<G>) {
    this.#kit = kit;
    this.root = kit.element.attachShadow({ mode: 'open' });
  }

  /** The game on the screen, which in a replay is not the game that was played. */
  get shown(): G {
    const { game } = this.#kit.table;
    return this.#kit.replay.copy ?? game;
  }

  /** Whether anyone can see the game. */
  get isWatched(): boolean {
    return this.#kit.surface.isInView && this.#kit.element.isConnected && !document.hidden;
  }

  /** One signal drops every listener and observer when the element is removed. */
  connect(): void {
    const { element, table, replay, surface, driver } = this.#kit;
    const isFirst = !this.#connection;
    this.#connection?.abort();
    const { signal } = (this.#connection = new AbortController());
    const observer = new MutationObserver(this.invalidate);
    const onActivity = (): void => {
      if (!this.isWatched) replay.pause();
      table.onActivity();
      this.invalidate();
    };
    // Children come late when the script is in the head, and a page can change its language.
    observer.observe(element, { childList: true, subtree: true, attributeFilter: ['src', 'lang'] });
    observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
    signal.addEventListener('abort', () => observer.disconnect());
    element.addEventListener('load', this.invalidate, { capture: true, signal });
    document.addEventListener('visibilitychange', onActivity, { signal });
    this.#mount = () => {
      this.#mount = undefined;
      this.root.adoptedStyleSheets = [sheetFor(driver.styles), this.#sizeSheet];
      element.closest<HTMLElement>('[data-parlor]')?.style.setProperty('--parlor-ready', '0');
      this.#update();
      // A listener for `error` may have removed the element.
      if (!signal.aborted) surface.connect(signal, onActivity);
    };
    inTurn(element, () => this.#mount?.());
    if (isFirst && element.autofocus) this.focusNow();
  }

  disconnect(): void {
    if (!this.#kit.element.isConnected) this.#connection?.abort();
  }

  /** Gives the keyboard to the board, without waiting for the game's turn to render. */
  focusNow(options?: FocusOptions): void {
    this.#mount?.();
    this.root.querySelector<HTMLElement>('[part=board]')?.focus(options);
  }

  /** Renders once the running script is done. */
  readonly invalidate = (): void => {
    if (!this.#needsUpdate) queueMicrotask(() => this.#needsUpdate && this.#update());
    this.#needsUpdate = true;
  };

  readonly focusBoard = (): void => this.focusNow({ preventScroll: true });

  /** Renders, and paints the canvases from nothing. */
  redraw(): void {
    this.#kit.surface.discard();
    this.invalidate();
  }

  /** The time played. It asks for a render each second, but only while someone sees it run. */
  timeCounter(): TemplateResult {
    const { session, status } = this.#kit.table;
    if (status === 'playing' && this.isWatched) {
      this.#nextSecond = setTimeout(this.invalidate, 1001 - (session.elapsed % 1000));
    }
    return counter(this.#kit.voice.say('time'), timeText(session.elapsed));
  }

  #update(): void {
    const { element, attributes, children, table, surface, picture, driver } = this.#kit;
    const game = element.isConnected && !this.#mount && table.game;
    const focused = this.root.activeElement;
    this.#needsUpdate = false;
    clearTimeout(this.#nextSecond);
    if (!game) return;
    children.read();
    render(frame(this.#kit), this.root);
    if (focused?.isConnected === false) this.focusBoard();
    const width = attributes.parsed('width', cssWidth) ?? driver.defaultWidth;
    // The rest of an article must not be squeezed to the width of the game.
    const widths = (children.hasStrays ? '' : 'auto;width:') + width;
    const rule = `:host{--_columns:${game.columns};--_rows:${game.rows};--_width:${widths}}`;
    if (rule !== this.#sizeRule) this.#sizeSheet.replaceSync((this.#sizeRule = rule));
    if (children.hasStrays)
      attributes.report(`has content inside it: close it with </${element.localName}>`);
    if (surface.isNear) picture.follow();
    surface.draw();
  }

  readonly onKey = (event: KeyboardEvent): void => {
    const { replay, driver } = this.#kit;
    const direction = arrowOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (replay.copy ? direction < 0 : !driver.onKey(event)) return;
    if (replay.copy) replay.steer(direction);
    event.preventDefault();
  };

  readonly onPointer = (event: PointerEvent): void => {
    // Measured now, because the page may have scrolled, scaled or moved the board.
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const { columns, rows } = this.shown;
    if (event.button > 0 || this.#kit.replay.copy) return;
    const x = ((event.clientX - box.x) / box.width) * columns;
    const y = ((event.clientY - box.y) / box.height) * rows;
    this.#kit.driver.onPointer(event, x, y);
  };
}
