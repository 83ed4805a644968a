import type { TemplateResult } from 'lit/html.js';
import type { Game } from '../../core/game.js';
import type { Session } from '../../core/record.js';
import { safeLink, controlList, cssWidth } from './attributes.js';
import { childrenOf } from './children.js';
import { frame, type View } from './frame.js';
import { CLOSE, REPLAY, RESTART, SHARE } from './icons.js';
import { arrowOf } from './keys.js';
import { languageOf, sharedMessages, type Translate, translator } from './messages.js';
import { Picture } from './picture.js';
import { notice, prize, prompt } from './prompt.js';
import { Replay } from './replay.js';
import { share } from './seeds.js';
import { SessionElement } from './session-element.js';
import { frameStyles } from './styles.js';
import { type Easel, type Paint, Surface } from './surface.js';
import { type Control, toolbar } from './toolbar.js';

export const SHARED_ATTRIBUTES = [
  'width',
  'image',
  'controls',
  'win-text',
  'win-href',
  'win-label',
  'persist',
];

/** Words that are looked up when they are shown, in the language of that moment. */
type Phrase = (text: Translate) => string;

/** The controls that would hand out a prize for less than the author asked. */
const SPOILS_PRIZE = /hint|solve|open|size|opponent|level|speed/;

/**
 * The screen that every game shares: toolbar, canvases, prompt, picture and input.
 *
 * @fires {CustomEvent<GameStartDetail>} gamestart - Play begins.
 * @fires {CustomEvent<GameMoveDetail>} gamemove - After each move, or each step of the snake.
 * @fires {CustomEvent<GameOverDetail>} win - A person wins. Once a game, before `gameover`.
 * @fires {CustomEvent<GameOverDetail>} gameover - Play ends in a win, a loss or a draw.
 * @fires {CustomEvent<GameErrorDetail>} error - A bad attribute, picture or file. Does not bubble.
 * @slot win - Shown on a win, in place of `win-text` and `win-href`.
 * @csspart frame - The whole game.
 * @csspart toolbar - The row above the board.
 * @csspart counter - A number with its label.
 * @csspart button - An icon button.
 * @csspart menu - The open menu.
 * @csspart stage - The board with its frame and labels.
 * @csspart board - The grid alone. It takes the keyboard focus.
 * @csspart prompt - The message below the board.
 * @csspart action - The prompt's button.
 * @csspart link - The `win-href` link.
 * @csspart notice - A passing message, such as an error.
 * @csspart replay - The replay controls.
 * @cssprop --parlor-accent - Buttons, links, hints and the focus ring.
 * @cssprop --parlor-on-accent - Text on the accent colour.
 * @cssprop --parlor-radius - The rounding of corners.
 */
export abstract class GameElement<G extends Game> extends SessionElement<G> {
  /**
   * Any text: the same seed gives the same game everywhere. `daily` is the visitor's date.
   * @attr seed
   */
  declare seed?: string | number;
  /**
   * `none`, `all`, or some of `restart pause undo hint solve open save size numbers borders
   * opponent level speed replay share`.
   * @attr controls
   */
  declare controls?: string;
  /**
   * A message for the win prompt. It is text, never markup.
   * @attr win-text
   */
  declare winText?: string;
  /**
   * A link for the win prompt: relative, `http(s):` or `mailto:`.
   * @attr win-href
   */
  declare winHref?: string;
  /**
   * The words of that link.
   * @attr win-label
   */
  declare winLabel?: string;
  /**
   * Keeps the game in progress and the best result in `localStorage`. A value is the key to use.
   * @attr persist
   */
  declare persist?: boolean | string;

  /** @internal */
  protected readonly surface = new Surface(this.root, (easel) => this.createPainter(easel));
  /** @internal */
  protected readonly picture = new Picture((error) => {
    if (error) this.complain('badPicture', error);
    this.redraw();
  });
  /** @internal */
  protected text!: Translate;
  readonly #sheet = new CSSStyleSheet();
  #children!: ReturnType<typeof childrenOf>;
  #announcement?: Phrase;
  #announcements = 0;

  /** @internal */
  protected abstract view(): View;
  /** @internal */
  protected abstract createPainter(easel: Easel): Paint;
  /** @internal Returns whether the game took the key. */
  protected abstract onKey(event: KeyboardEvent): boolean;
  /** @internal The place is in cells, with fractions, and may lie off the board. */
  protected abstract onPointer(event: PointerEvent, x: number, y: number): void;
  /** @internal The milliseconds from one move of a replay to the next. */
  protected abstract pace(game: G): number;

  /** Gives the keyboard to the board. */
  override focus(options?: FocusOptions): void {
    this.root.querySelector<HTMLElement>('[part=board]')?.focus(options);
  }

  /** @internal */
  protected readonly focusBoard = (): void => this.focus({ preventScroll: true });

  /** @internal Whether anyone can see the game. */
  protected get isWatched(): boolean {
    return this.surface.isInView && this.isConnected && !document.hidden;
  }

  /** @internal Whether the accessible grid is worth its hundreds of elements. */
  protected get hasGrid(): boolean {
    return this.surface.isNear || !!this.root.activeElement;
  }

  /** @internal Tells a screen reader. */
  protected announce(message: Phrase): void {
    this.#announcement = message;
    this.#announcements++;
    this.invalidate();
  }

  /** @internal */
  protected redraw(): void {
    this.surface.reset();
    this.invalidate();
  }

  /** @internal Shows the game at a move, with the replay controls. */
  protected openReplay(move: number): Replay<G> {
    this.replay = new Replay(this.game, this.pace, () => this.invalidate());
    this.replay.seek(move);
    return this.replay;
  }

  /** @internal Whether the author has set what this control would change. */
  protected isFixed(name: string): boolean {
    return this.kind.setup.includes(name) && !!this.readText(name);
  }

  /** @internal */
  protected shows(name: string): boolean {
    const wanted = this.read('controls', controlList);
    if (wanted) return wanted.includes(name) || wanted.includes('all');
    return !this.isFixed(name) && !(this.#hasPrize && SPOILS_PRIZE.test(name));
  }

  /** @internal */
  protected get imageUrl(): string {
    const { image } = this.#children;
    return this.readText('image') || image?.currentSrc || image?.src || '';
  }

  /** @internal */
  protected get imageAlt(): string {
    return this.#children.image?.alt ?? '';
  }

  /** @internal */
  protected override open(session: Session<G>): void {
    this.#announcement = undefined;
    super.open(session);
  }

  /** @internal A move has been taken back. */
  protected onTakeBack(): void {
    this.announce((text) => text('undone'));
    this.setStatus('playing');
    this.onChange();
    this.store();
  }

  /** @internal */
  protected override onAttribute(name: string): void {
    super.onAttribute(name);
    this.surface.reset();
  }

  /** @internal */
  protected override onConnect(signal: AbortSignal): void {
    const isFirst = !this.#children;
    if (isFirst) this.#sheet.replaceSync(`:host{}${frameStyles}${this.kind.styles}`);
    this.root.adoptedStyleSheets = [this.#sheet];
    const observer = new MutationObserver(() => this.invalidate());
    // Children come late when the script is in the head, and a page can change its language.
    observer.observe(this, { childList: true, subtree: true, attributeFilter: ['src', 'lang'] });
    observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
    const onActivity = (): void => this.onActivity();
    document.addEventListener('visibilitychange', onActivity, { signal });
    for (const type of ['focusin', 'focusout'])
      this.addEventListener(type, () => this.invalidate(), { signal });
    signal.addEventListener('abort', () => observer.disconnect());
    this.update();
    // A listener for `error` may have removed the element already.
    if (signal.aborted) return;
    this.surface.connect(signal, onActivity);
    if (isFirst && this.autofocus) this.focus();
  }

  /** @internal */
  protected override update(): void {
    const { columns, rows } = this.game;
    const focused = this.root.activeElement;
    super.update();
    if (!this.isConnected) return;
    if (focused?.isConnected === false) this.focusBoard();
    const width = this.read('width', cssWidth) ?? this.kind.width;
    const { hasStrays } = this.#children;
    // The rest of an article must not be squeezed to the width of the game.
    (this.#sheet.cssRules[0] as CSSStyleRule).style.width = hasStrays ? '' : width;
    const sizes = { width: hasStrays ? width : 'auto', columns, rows };
    for (const [name, value] of Object.entries(sizes)) {
      (this.root.firstElementChild as HTMLElement).style.setProperty(`--_${name}`, `${value}`);
    }
    if (hasStrays) this.warn(`has content inside it: close it with </${this.localName}>`);
    if (this.surface.isNear) this.picture.follow(this.imageUrl);
    this.surface.draw();
  }

  /** @internal */
  protected override template(): TemplateResult {
    const { kind, status, replay, focusBoard, localName } = this;
    const [language, text] = translator({ ...sharedMessages, ...kind.messages }, languageOf(this));
    this.text = text;
    this.#children = childrenOf(this);
    const view = this.view();
    const isOver = status === 'over';
    const result = `${view.title} ${view.detail ?? ''}`;
    const controls = [...view.controls, ...this.#sharedControls(result)];
    const href = this.read('win-href', safeLink(this.readText('win-href')));
    const showsPrize = this.showsPrize && this.#hasPrize;
    const prizeText = showsPrize ? this.readText('win-text') : '';
    const message = this.notice ? text(...this.notice) : '';
    const spoken = [
      (this.#announcement && !replay && this.#announcement(text)) || '',
      isOver && !replay ? result : view.status,
      prizeText,
      // A live region is silent unless its text differs.
      this.#announcements % 2 ? '\u00a0' : '',
    ];
    if (isOver) view.action = [text('again'), () => this.restart()];
    if (showsPrize) {
      const label = this.readText('win-label') || text('prize');
      view.title = prize(prizeText || view.title, href, label);
      view.detail = '';
    }
    return frame(
      {
        classes: `${status} ${this.shown.result ?? ''} ${showsPrize ? 'prize' : ''}`,
        language,
        name: text(localName),
        toolbar: toolbar(
          view.counters,
          controls.filter((control) => this.shows(control.name)),
          text,
          focusBoard,
        ),
        strip: replay?.controls(text) ?? prompt(view, focusBoard),
        notice: message && notice(message, text('close'), () => this.tell()),
        announcement: message || spoken.join(' '),
        colors: kind.colors,
        showsChildren: this.#children.hasStrays,
        onKey: this.#onKey,
        onPointer: this.#onPointer,
      },
      view,
    );
  }

  get #hasPrize(): boolean {
    return !!(this.readText('win-text') || this.readText('win-href') || this.#children.hasWinSlot);
  }

  #sharedControls(result: string): Control[] {
    const { text, game } = this;
    const isHidden = this.status !== 'over' || !game.history.length;
    const line = `${text(this.localName)} ${game.settings.size}: ${result}`;
    return [
      {
        name: 'replay',
        icon: this.replay ? CLOSE : REPLAY,
        label: text(this.replay ? 'close' : 'replay'),
        isHidden,
        run: () => (this.replay ? this.closeReplay() : this.openReplay(0).play()),
      },
      {
        name: 'share',
        icon: SHARE,
        isHidden,
        run: async () => this.tell(await share(this, game.seed, line)),
      },
      { name: 'restart', icon: RESTART, run: () => this.restart() },
    ];
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const direction = arrowOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.replay ? direction < 0 : !this.onKey(event)) return;
    this.replay?.steer(direction);
    event.preventDefault();
  };

  readonly #onPointer = (event: PointerEvent): void => {
    // Measured now, because the page may have scrolled, scaled or moved the board.
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const { columns, rows } = this.game;
    if (event.button > 0 || this.replay) return;
    this.onPointer(
      event,
      ((event.clientX - box.x) / box.width) * columns,
      ((event.clientY - box.y) / box.height) * rows,
    );
  };
}
