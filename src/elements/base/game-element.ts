import type { CSSResult, CSSResultGroup, PropertyValues, TemplateResult } from 'lit';
import { GameError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import type { Cell, Size } from '../../core/grid.js';
import { untilMidnight } from '../../core/session/calendar.js';
import { type Change, changesPosition } from '../../core/session/events.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import { addressOf } from '../browser/child-pictures.js';
import { wallClock } from '../browser/clocks.js';
import { CustomState } from '../browser/custom-state.js';
import { shareLink } from '../browser/share.js';
import type { Painter, PaintTarget } from '../canvas/painter.js';
import { Announcer } from '../controllers/announcer.js';
import { CanvasController } from '../controllers/canvas-controller.js';
import { COPIED_MILLISECONDS } from '../controllers/copy-controller.js';
import { HostStyleController } from '../controllers/host-style-controller.js';
import { InputController } from '../controllers/input-controller.js';
import { LanguageController } from '../controllers/language-controller.js';
import { MountController } from '../controllers/mount-controller.js';
import { NoticeController } from '../controllers/notice-controller.js';
import { PictureController } from '../controllers/picture-controller.js';
import { ReadingCursor } from '../controllers/reading-cursor.js';
import { ReplayController } from '../controllers/replay-controller.js';
import { SearchController } from '../controllers/search-controller.js';
import { TextController } from '../controllers/text-controller.js';
import { TickController } from '../controllers/tick-controller.js';
import { VisibilityController } from '../controllers/visibility-controller.js';
import { printStyles } from '../templates/print-styles.js';
import { shieldFromRecolouring } from '../templates/recolouring.js';
import type { GameDefinition } from './definition.js';
import { type FrameState, type GameView, renderGame } from './game-view.js';
import { hostStyleOf } from './host-style.js';
import { Presentation } from './presentation.js';
import { prizeOf } from './prize.js';
import { SessionElement } from './session-element.js';
import {
  awaitsNextDay,
  remarksOf,
  sharedLine,
  type Standing,
  standingControls,
} from './standing.js';

/** Shows a session, and takes input for it. The controllers meet here and nowhere else. */
export abstract class GameElement<
  G extends Game,
  Key extends string,
  Scene,
> extends SessionElement<G> {
  protected readonly language: LanguageController<Key | CommonKey>;
  protected readonly replay: ReplayController<G>;
  protected readonly announcer = new Announcer(this);
  protected readonly notices = new NoticeController(this);
  protected readonly searches = new SearchController(this);

  protected readonly visibility: VisibilityController = new VisibilityController(this, {
    target: () => this.findPart('stage'),
    onChange: () => this.onVisibilityChange(),
    renderNow: () => this.#renderNow(),
  });

  protected readonly picture: PictureController = new PictureController(this, {
    url: () => this.pictureUrl,
    child: () => this.childPicture && { image: this.childPicture, board: this.findPart('board')! },
    isNear: () => this.visibility.isNear,
    onSettled: () => this.canvas.reset(),
    onLoad: () => this.notices.clear('badPicture'),
    onError: (error, from) => this.onPictureError(error, from),
  });

  protected readonly canvas: CanvasController<Scene> = new CanvasController(this, {
    frame: () => this.findPart('frame'),
    isNear: () => this.visibility.isNear,
    isInView: () => this.visibility.isInView,
    isPrinting: () => this.visibility.isPrinting,
    onRestored: () => this.picture.reload(),
    createPainter: (target) => this.createPainter(target),
    scene: () => this.createScene(),
  });

  readonly #reading = new ReadingCursor(this, {
    isReadOnly: () => this.replay.isOpen || this.session.status === 'over',
    help: () => this.language.say('readingHelp'),
  });

  readonly #input = new InputController(this, {
    size: () => this.boardSize,
    focusBoard: () => this.focusBoard(),
    takesMouse: () => this.takesMouse && !this.replay.isOpen,
    onReadingKey: (event) => this.#reading.onKey(event),
    onKey: (event) => (this.replay.isOpen ? this.replay.onKey(event) : this.onKey(event)),
    onPointer: (event, place) => {
      if (!this.replay.isOpen) this.onPointer(event, place);
    },
  });

  readonly #mount = new MountController(this, () => this.#renderNow());
  readonly #state = new CustomState(this);
  readonly #presentation: Presentation<G>;
  readonly #definition: GameDefinition<G, Key | CommonKey>;
  #showsStats = false;
  #wasConnected = false;
  #showsTime = false;

  protected constructor(definition: GameDefinition<G, Key | CommonKey>) {
    super(definition);
    // Pages may look into it before the element is connected, when Lit would attach it.
    this.attachShadow({ mode: 'open' });
    this.#definition = definition;
    this.language = new LanguageController(this, definition.catalog);
    this.replay = new ReplayController(this, {
      session: this.session,
      pace: definition.replayPace,
    });
    this.#presentation = new Presentation(this, {
      session: this.session,
      given: this.given,
      isOn: (name) => this.isOn(name),
      pick: this.pick,
      soundOfMove: definition.soundOfMove,
      mayMove: () => this.canvas.mayMove,
      findPart: (name) => this.findPart(name),
      onMenuOpen: () => this.onMenuOpen(),
    });
    new HostStyleController(this, () =>
      hostStyleOf(this.given, {
        size: this.boardSize,
        ratio: this.boardRatio,
        defaultWidth: definition.defaultWidth,
        hasStrays: this.content.hasStrays,
        isBeside: this.#presentation.isBeside,
      }),
    );
    new TextController(this, () => this.findPart('frame'));
    new TickController(this, {
      untilNext: () => this.#untilNextTick(),
      onTick: () => (this.session.status === 'ready' ? this.catchUp() : this.requestUpdate()),
    });
    this.session.subscribe((change) => this.#follow(change));
  }

  /** Gives the keyboard to the board. */
  override focus(options?: FocusOptions): void {
    this.#mount.hurry();
    this.findPart('board')?.focus(options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // HTML minifiers take `controls` for a video's flag and drop its value, but leave this copy.
    if (this.getAttribute('controls') === '' && this.dataset.controls) {
      this.setAttribute('controls', this.dataset.controls);
    }
    // Lit takes over properties that were set before the upgrade only at its first update.
    this.#renderNow();
    this.session.setAttended(this.visibility.isAttended);
    if (!this.#wasConnected && this.autofocus) this.focus();
    this.#wasConnected = true;
  }

  /** @internal An element that is back in a page by now was only moved. */
  override disconnectedCallback(): void {
    if (!this.isConnected) super.disconnectedCallback();
  }

  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResult[] {
    const sheets = super.finalizeStyles([styles ?? [], printStyles]) as CSSResult[];
    return sheets.map(shieldFromRecolouring);
  }

  protected override shouldUpdate(): boolean {
    return this.#mount.mayRender;
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot!.activeElement;
    if (this.content.hasStrays) {
      this.warnings.warn(new GameError('strayContent', { tag: this.localName }));
    }
    super.update(changed);
    if (focused?.isConnected === false) this.focusBoard();
  }

  protected override render(): TemplateResult {
    const view = this.#presentation.withChosenCounters(this.createView());
    this.#showsTime = view.counters.some(({ name }) => name === 'time');
    return renderGame({ ...view, grid: this.#reading.follow(view.grid) }, this.#frameState());
  }

  protected abstract createView(): GameView;
  protected abstract createScene(): Scene;
  protected abstract createPainter(target: PaintTarget): Painter<Scene>;
  /** Returns whether the game took the key. */
  protected abstract onKey(event: KeyboardEvent): boolean;
  /** The place is in cells, with fractions, and may lie off the board. */
  protected abstract onPointer(event: PointerEvent, place: Cell): void;

  /** What the replay bar steps through. */
  protected get playback(): FrameState['replay'] & { shown: Pick<Game, 'result'> } {
    return this.replay;
  }

  /** The cells that are on show. */
  protected get boardSize(): Size {
    return this.session.game;
  }

  /** Whether a mouse that is dragged from anywhere on the board is the game's, not the page's. */
  protected get takesMouse(): boolean {
    return false;
  }

  protected onMenuOpen(): void {}

  protected override onSettingChange(): void {
    this.canvas.reset();
  }

  protected override onBadFile(error: Error): void {
    this.complain('badFile', error);
  }

  /** The game has come into view or left it, or its tab has. */
  protected onVisibilityChange(): void {
    if (!this.visibility.isWatched) this.playback.pause();
    this.session.setAttended(this.visibility.isAttended);
    if (this.visibility.isAttended) this.manager.noteDay();
    else this.manager.save();
  }

  /** The child that gives the picture. `image` beats it. */
  protected get childPicture(): HTMLImageElement | undefined {
    return this.given.text('image') ? undefined : this.content.image;
  }

  protected onPictureError(error: Error, from: 'author' | 'player'): void {
    this.complain('badPicture', error, from === 'author' ? 'image' : undefined);
  }

  /** The message that names the game. */
  protected get nameKey(): Key | CommonKey {
    return this.#definition.nameKey;
  }

  /** The board's width over its height, where its cells are not square. */
  protected get boardRatio(): number | undefined {
    return undefined;
  }

  /** The picture that the author asks for, or an empty text. */
  protected get pictureUrl(): string {
    const child = this.childPicture;
    return child ? addressOf(child) : this.given.text('image');
  }

  /** Tells the player and the page of a fault; and the console, if it lies in an attribute. */
  protected complain(key: Key | CommonKey, error: Error, attribute?: string): void {
    const text = (): string => this.language.say(key, { cause: this.language.explain(error) });
    this.notices.show({ text, topic: key });
    if (!attribute) return this.warnings.dispatch(error);
    this.warnings.warn(new GameError('invalidPicture', { attribute, cause: error.message }));
    this.warnings.flush();
  }

  protected findPart(name: string): HTMLElement | null {
    return this.shadowRoot!.querySelector(`[part=${name}]`);
  }

  protected readonly focusBoard = (): void => this.focus({ preventScroll: true });

  #renderNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  get #name(): string {
    return this.given.text('heading') || this.language.say(this.nameKey);
  }

  get #standing(): Standing<G> {
    const { session, manager } = this;
    const { say, tag: language } = this.language;
    return { say, language, session, manager, clock: wallClock, isStored: this.persistence.isOn };
  }

  #follow(change: Change): void {
    if (change.type === 'move' && change.isRoutine) return this.canvas.draw();
    this.requestUpdate();
    if (!changesPosition(change)) return;
    this.#state.set(this.session.status);
    this.searches.cancel();
    this.replay.close();
    this.notices.clear();
    if (change.type !== 'replace') return;
    this.announcer.announce();
    this.canvas.reset();
  }

  /** The time played changes each second, the wait for the next game each minute, and the day. */
  #untilNextTick(): number | undefined {
    const { status, elapsed } = this.session;
    if (!this.visibility.isWatched) return undefined;
    if (status === 'playing' && this.#showsTime) return 1001 - (elapsed % 1000);
    if (!this.manager.day) return undefined;
    const wait = untilMidnight(wallClock);
    return 1 + (awaitsNextDay(this.#standing) ? wait % 60_000 : wait);
  }

  #frameState(): FrameState {
    const { say, tag } = this.language;
    // It is read before it is won, so that a bad link is reported at once.
    const prize = prizeOf(this.given, this.content.winSlot, say);
    const { manager } = this;
    const { hasPrize, isNewBest, stats } = manager.score;
    const isOver = this.session.status === 'over';
    const showsPrize = hasPrize && (isOver || manager.isPrizeWanted);
    const toggleStats = (): void => {
      this.#showsStats = !this.#showsStats;
      this.requestUpdate();
    };
    const showPrize = (): void => {
      manager.isPrizeWanted = true;
      this.requestUpdate();
    };
    const isPrizeHidden = prize && hasPrize && !showsPrize;
    const statsPanel = { stats, hasStreaks: manager.author.isDaily, close: toggleStats };
    return {
      say,
      language: tag,
      name: this.#name,
      look: this.#presentation.look(say),
      status: this.session.status,
      result: this.playback.shown.result,
      replay: this.playback,
      prize: showsPrize ? prize : undefined,
      isNewBest,
      remarks: remarksOf(this.#standing),
      controls: standingControls(this.#standing, {
        toggleStats,
        showPrize: isPrizeHidden ? showPrize : undefined,
      }),
      statsPanel: this.#showsStats ? statsPanel : undefined,
      notice: this.notices.current?.text(),
      announcement: this.announcer,
      showsGrid: this.visibility.isNear || this.shadowRoot!.activeElement !== null,
      showsChildren: this.content.hasStrays,
      swatches: this.#definition.swatches,
      listeners: this.#input,
      showsControl: (name) => this.showsControl(name),
      focusBoard: this.focusBoard,
      closeNotice: () => this.notices.clear(),
      restart: () => manager.newGame(),
      share: (result) => void this.#share(result),
    };
  }

  /** Shares a line of result and a link that gives a friend the same game. */
  async #share(result: string): Promise<void> {
    await this.sendLink(sharedLine(this.#standing, this.#name, result), this.sharedUrl);
  }

  protected async sendLink(text: string, url: string): Promise<void> {
    const { say } = this.language;
    const outcome = await shareLink(text, url);
    if (outcome === 'copied') {
      this.notices.show({ text: () => say('copied'), milliseconds: COPIED_MILLISECONDS });
    } else if (outcome === 'unsent') {
      this.notices.show({ text: () => `${text} ${url}` });
    }
  }
}
