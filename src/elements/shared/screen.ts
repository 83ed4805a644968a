import { render, type TemplateResult } from 'lit/html.js';
import type { Game } from '../../core/game.js';
import { type Children, childrenOf } from './children.js';
import { sharedControls, showsControl } from './controls.js';
import { inTurn } from './crowd.js';
import { emit } from './emit.js';
import { frame } from './frame.js';
import { arrowOf } from './keys.js';
import type { Kit } from './kit.js';
import { languageOf, type Phrase, type Translate, translator } from './messages.js';
import { cssWidth } from './parsers.js';
import { Picture } from './picture.js';
import { notice, prizeOf, prompt } from './prompt.js';
import { Replay } from './replay.js';
import { sheetFor } from './styles.js';
import { Surface } from './surface.js';
import { counter, timeText, toolbar } from './toolbar.js';

/** What every game shows round its board, and the way in for keys and pointers. */
export class Screen<G extends Game> {
  readonly root: ShadowRoot;
  readonly surface: Surface;
  readonly picture = new Picture((error, isAuthors) => {
    if (error) this.complain('badPicture', error, isAuthors ? 'image' : '');
    else if (this.#complaint === 'badPicture') this.tell();
    this.redraw();
  });
  replay?: Replay<G>;
  showsPrize = false;
  /** These two are read afresh for each render. */
  say!: Translate;
  content!: Children;
  /** Set while the element is in a page and waits for its first render there. */
  mount?: () => void;
  readonly #kit: Kit<G>;
  /** The one rule that differs from element to element. */
  readonly #sizeSheet = new CSSStyleSheet();
  #sizeRule = '';
  #needsUpdate = false;
  #notice?: Phrase;
  /** The key of the notice, where that is a complaint. */
  #complaint = '';
  #announcement?: Phrase;
  #announcements = 0;
  #nextSecond = 0;

  constructor(kit: Kit<G>) {
    this.#kit = kit;
    this.root = kit.element.attachShadow({ mode: 'open' });
    this.surface = new Surface(this.root, (easel) => kit.driver.createPainter(easel));
  }

  /** The game on the screen, which in a replay is not the game that was played. */
  get shown(): G {
    const { game } = this.#kit.table;
    return this.replay?.shown ?? game;
  }

  /** Whether anyone can see the game. */
  get isWatched(): boolean {
    return this.surface.isInView && this.#kit.element.isConnected && !document.hidden;
  }

  get imageUrl(): string {
    const { image } = this.content;
    return this.#kit.attributes.textOf('image') || image?.currentSrc || image?.src || '';
  }

  connect(signal: AbortSignal): void {
    const { element, kind, table } = this.#kit;
    const observer = new MutationObserver(this.invalidate);
    const onActivity = (): void => {
      if (!this.isWatched) this.replay?.pause();
      table.onActivity();
      this.invalidate();
    };
    // Children come late when the script is in the head, and a page can change its language.
    observer.observe(element, { childList: true, subtree: true, attributeFilter: ['src', 'lang'] });
    observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
    signal.addEventListener('abort', () => observer.disconnect());
    element.addEventListener('load', this.invalidate, { capture: true, signal });
    document.addEventListener('visibilitychange', onActivity, { signal });
    this.mount = () => {
      this.mount = undefined;
      this.root.adoptedStyleSheets = [sheetFor(kind.styles), this.#sizeSheet];
      element.closest<HTMLElement>('[data-parlor]')?.style.setProperty('--parlor-ready', '0');
      this.#update();
      // A listener for `error` may have removed the element.
      if (!signal.aborted) this.surface.connect(signal, onActivity);
    };
    inTurn(element, () => this.mount?.());
  }

  /** Renders once the running script is done. */
  readonly invalidate = (): void => {
    if (!this.#needsUpdate) queueMicrotask(() => this.#needsUpdate && this.#update());
    this.#needsUpdate = true;
  };

  readonly focusBoard = (): void => this.#kit.element.focus({ preventScroll: true });

  /** Renders, and paints the canvases from nothing. */
  redraw(): void {
    this.surface.discard();
    this.invalidate();
  }

  onChange(isNew?: boolean): void {
    this.showsPrize = false;
    this.closeReplay();
    this.tell();
    if (!isNew) return;
    this.announce();
    this.redraw();
  }

  /** Shows the game at a move, with the replay controls. */
  openReplay(move: number): Replay<G> {
    this.replay = new Replay(this.#kit.table.game, this.#kit.kind.pace, this.invalidate);
    this.replay.seek(move);
    return this.replay;
  }

  closeReplay(): void {
    this.replay?.pause();
    this.replay = undefined;
    this.invalidate();
  }

  /** Tells a screen reader. */
  announce(phrase?: Phrase): void {
    this.#announcement = phrase;
    this.#announcements++;
    this.invalidate();
  }

  /** Shows the player a message until the next move, or takes it away. */
  tell(phrase?: Phrase): void {
    this.#notice = phrase;
    this.#complaint = '';
    this.invalidate();
  }

  /** Tells the player and the page of a fault; and the console, if it lies in an attribute. */
  complain(key: string, { message }: Error, attribute?: string): void {
    this.tell((say) => say(key, message));
    this.#complaint = key;
    if (attribute) this.#kit.attributes.report(`${attribute}: ${message}`);
    else emit(this.#kit.element, 'error', { message });
  }

  /** The time played. It asks for a render each second, but only while someone sees it run. */
  timeCounter(): TemplateResult {
    const { session, status } = this.#kit.table;
    if (status === 'playing' && this.isWatched) {
      this.#nextSecond = setTimeout(this.invalidate, 1001 - (session.elapsed % 1000));
    }
    return counter(this.say('time'), timeText(session.elapsed));
  }

  #update(): void {
    const { element, kind, table, attributes } = this.#kit;
    const game = element.isConnected && !this.mount && table.game;
    const focused = this.root.activeElement;
    this.#needsUpdate = false;
    clearTimeout(this.#nextSecond);
    if (!game) return;
    render(this.#template(), this.root);
    if (focused?.isConnected === false) this.focusBoard();
    const width = attributes.parsed('width', cssWidth) ?? kind.defaultWidth;
    const { hasStrays } = this.content;
    // The rest of an article must not be squeezed to the width of the game.
    const widths = hasStrays ? width : `auto;width:${width}`;
    const rule = `:host{--_columns:${game.columns};--_rows:${game.rows};--_width:${widths}}`;
    if (rule !== this.#sizeRule) this.#sizeSheet.replaceSync((this.#sizeRule = rule));
    if (hasStrays)
      attributes.report(`has content inside it: close it with </${element.localName}>`);
    if (this.surface.isNear) this.picture.follow(this.imageUrl);
    this.surface.draw();
  }

  #template(): TemplateResult {
    const kit = this.#kit;
    const { element, kind, table, driver } = kit;
    const { status } = table;
    const { replay, focusBoard } = this;
    const [language, say] = translator(kind.messages, languageOf(element));
    this.say = say;
    this.content = childrenOf(element);
    const view = driver.createView();
    const isOver = status === 'over';
    const result = `${view.title} ${view.detail}`;
    const prize = prizeOf(kit, view.title);
    const message = this.#notice?.(say);
    const spoken = [
      replay ? view.spoken : [this.#announcement?.(say), isOver ? result : view.spoken].join(' '),
      prize && (this.content.winSlot?.textContent ?? kit.attributes.textOf('win-text')),
      // A live region is silent unless its text differs.
      this.#announcements % 2 ? '\u00a0' : '',
    ];
    // A prize has the prompt to itself, where the toolbar can start the next game.
    if (isOver && !(prize && showsControl(kit, 'restart')))
      view.action = [say('again'), () => table.restart()];
    const controls = [...view.controls, ...sharedControls(kit, result)];
    return frame(view, {
      classes: [status, this.shown.result, prize && 'prize', view.classes].join(' '),
      language,
      name: say(element.localName),
      toolbar: toolbar(
        view.counters,
        controls.filter(({ name }) => showsControl(kit, name)),
        say,
        focusBoard,
      ),
      strip:
        replay?.controls(say) ??
        prompt(prize ? { ...view, title: prize, detail: '' } : view, focusBoard),
      notice: message && notice(message, say('close'), () => this.tell()),
      spoken: message ?? spoken.join(' '),
      swatches: kind.swatches,
      showsChildren: this.content.hasStrays,
      onFocus: this.invalidate,
      onKey: this.#onKey,
      onPointer: this.#onPointer,
    });
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const direction = arrowOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.replay ? direction < 0 : !this.#kit.driver.onKey(event)) return;
    this.replay?.steer(direction);
    event.preventDefault();
  };

  readonly #onPointer = (event: PointerEvent): void => {
    // Measured now, because the page may have scrolled, scaled or moved the board.
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const { columns, rows } = this.shown;
    if (event.button > 0 || this.replay) return;
    const x = ((event.clientX - box.x) / box.width) * columns;
    const y = ((event.clientY - box.y) / box.height) * rows;
    this.#kit.driver.onPointer(event, x, y);
  };
}
