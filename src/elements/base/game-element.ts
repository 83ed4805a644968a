import type {
  CSSResult,
  CSSResultGroup,
  PropertyDeclaration,
  PropertyValues,
  TemplateResult,
} from 'lit';
import { fail, GameError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import type { Cell } from '../../core/grid.js';
import type { Stats } from '../../core/saves/achievements.js';
import { calendarDay } from '../../core/saves/calendar.js';
import { GameLibrary } from '../../core/saves/library.js';
import { type Change, changesPosition, type Status } from '../../core/session/events.js';
import { readRecord } from '../../core/session/record.js';
import { Session } from '../../core/session/session.js';
import { decodeText } from '../../core/text-encoding.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import { addressOf } from '../browser/child-pictures.js';
import { randomSeed, monotonicNow, wallClock } from '../browser/clocks.js';
import { CustomState } from '../browser/custom-state.js';
import { readFileBytes } from '../browser/file-bytes.js';
import { readLink, readParameter } from '../browser/links.js';
import { findPart, focusBoard } from '../browser/parts.js';
import { placeOf } from '../browser/place.js';
import type { Painter, PaintTarget } from '../canvas/painter.js';
import { AddressController } from '../controllers/address-controller.js';
import { CanvasController } from '../controllers/canvas-controller.js';
import { ChildrenController } from '../controllers/children-controller.js';
import { InputController } from '../controllers/input-controller.js';
import { MountController } from '../controllers/mount-controller.js';
import { browserStorage, PersistenceController } from '../controllers/persistence-controller.js';
import { PictureController } from '../controllers/picture-controller.js';
import { ReadingCursor } from '../controllers/reading-cursor.js';
import { SearchController } from '../controllers/search-controller.js';
import { TextController } from '../controllers/text-controller.js';
import { TickController } from '../controllers/tick-controller.js';
import { VisibilityController } from '../controllers/visibility-controller.js';
import { WarningController } from '../controllers/warning-controller.js';
import type { Action } from '../templates/buttons.js';
import { printStyles } from '../templates/print-styles.js';
import { shieldFromRecolouring } from '../templates/recolouring.js';
import { AttributeReader } from './attribute-reader.js';
import { Choices } from './choices.js';
import type { GameDefinition } from './definition.js';
import { type FieldState, FormField } from './form-field.js';
import type { GameSetup } from './game-setup.js';
import { type GameReplay, type GameView, renderGame } from './game-view.js';
import type { BoardShape } from './host-style.js';
import { restoreControls, wantsFocus } from './html-flags.js';
import { Messenger } from './messenger.js';
import { Presentation } from './presentation.js';
import { PrizeOffer } from './prize-offer.js';
import { progressUrl } from './progress-link.js';
import { attributeName, hasChanged } from './property.js';
import { sharedText, sharedUrl } from './sharing.js';
import type { StatusContext } from './status-context.js';
import { StatusPanel } from './status-panel.js';

/** Wires a session and its library to the page. The shared controllers meet here and nowhere else. */
export abstract class GameElement<
  G extends Game,
  Key extends string,
  Scene,
  Carried = unknown,
> extends FormField {
  protected readonly session: Session<G>;
  protected readonly library: GameLibrary<G, Carried>;
  protected readonly choices: Choices;
  protected readonly messenger: Messenger<Key>;
  protected readonly warnings = new WarningController(this);
  protected readonly attributeReader = new AttributeReader(this, this.warnings.report);
  protected readonly searches = new SearchController(this);

  protected readonly content = new ChildrenController(this, {
    takesSeries: () => this.attributeReader.text('series') !== '',
  });

  protected readonly address: AddressController = new AddressController(this, {
    isStored: () => this.#persistence.isOn,
    onSettled: () => this.#catchUp(),
    onMove: () => {
      this.#hasArrived = false;
      this.requestUpdate();
    },
  });

  readonly #offer: PrizeOffer = new PrizeOffer({
    attributeReader: this.attributeReader,
    winSlot: () => this.content.winSlot,
    dayOfPlay: () => this.library.earnings.dayOfPlay,
    hasLeftPage: () => this.address.isOutdated,
  });

  readonly #persistence: PersistenceController = new PersistenceController(this, {
    setting: () => this.attributeReader.textIfPresent('persist'),
    address: this.address,
    content: () => this.library.content,
    prize: () => this.#offer.wording,
    onChange: () => this.#catchUp(),
  });

  protected readonly visibility: VisibilityController = new VisibilityController(this, {
    target: () => findPart(this, 'stage'),
    renderNow: () => {
      this.#mount.renderNow();
      this.#renderNow();
    },
  });

  protected readonly picture: PictureController = new PictureController(this, {
    source: () => this.#pictureSource,
    isNear: () => this.visibility.isNear,
    onSettled: () => this.canvas.reset(),
    onLoad: () => this.messenger.notices.clear('badPicture'),
    onError: (error, from) => this.onPictureError(error, from),
  });

  protected readonly canvas: CanvasController<Scene> = new CanvasController(this, {
    frame: () => findPart(this, 'frame'),
    isNear: () => this.visibility.isNear,
    isInView: () => this.visibility.isInView,
    isPrinting: () => this.visibility.isPrinting,
    onRestored: () => this.picture.reload(),
    createPainter: (target) => this.createPainter(target),
    scene: () => this.createScene(),
  });

  readonly #reading = new ReadingCursor(this, {
    isReadOnly: () => this.replay.isOpen || this.session.status === 'over',
    help: () => this.messenger.say('readingHelp'),
  });

  readonly #input = new InputController(this, {
    size: () => this.boardShape.size,
    focusBoard: () => focusBoard(this),
    takesMouse: () => this.#view?.takesMouse ?? false,
    onReadingKey: (event) => this.#reading.onKey(event),
    onKey: (event) => this.onKey(event),
    onPointer: (event, place) => this.onPointer(event, place),
  });

  readonly #status = new StatusPanel<G>(this, {
    context: () => this.#statusContext,
    offer: this.#offer,
    sendProgress: () => this.#sendProgress(),
  });

  readonly #mount = new MountController(this, {
    setUp: () => this.applyPendingSetup(),
    renderNow: () => this.#renderNow(),
    // A form reads and focuses its fields without asking them.
    isUrgent: () => this.#offer.isField,
  });

  readonly #state = new CustomState(this.internals);
  readonly #presentation: Presentation<G>;
  readonly #definition: GameDefinition<G, Key | CommonKey, Carried>;
  /** As it was last rendered. */
  #view?: GameView;
  /** A stored game and a link are both found by the element's place in a page. */
  #hasArrived = false;
  #wasConnected = false;

  protected constructor(definition: GameDefinition<G, Key | CommonKey, Carried>) {
    super();
    // Pages may look into it before the element is connected, when Lit would attach it.
    this.attachShadow({ mode: 'open' });
    const { profile, setupNames } = definition;
    const { attributeReader } = this;
    this.#definition = definition;
    this.messenger = new Messenger(this, definition.catalog, this.warnings);
    this.session = new Session({
      profile,
      now: monotonicNow,
      isShared: () => this.library.isShared,
      referee: () => this.setup.referee?.(),
    });
    this.choices = new Choices({
      definition,
      attributeReader,
      setup: () => this.setup,
      hasPrize: () => this.#offer.hasStakes,
      picks: () => this.library.state.picks,
      onPick: (picks) => {
        this.library.pickAll(picks);
        this.canvas.reset();
      },
    });
    this.library = new GameLibrary({
      session: this.session,
      profile,
      setupNames,
      dealer: () => this.setup,
      terms: {
        attribute: (name) =>
          this.setup.impliedAttribute?.(name) ?? (attributeReader.text(name) || undefined),
        mayPick: (name, value) => this.choices.mayPick(name, value),
        defaultPicks: () => this.choices.defaultPicks,
        prize: () => this.#offer.written,
        isField: () => this.#offer.isField,
        hasEnded: () => this.#offer.hasEnded,
      },
      clock: wallClock,
      storage: browserStorage,
      locate: () => this.#persistence.locate(),
      freshSeed: randomSeed,
    });
    this.#presentation = new Presentation(this, {
      session: this.session,
      definition,
      attributeReader,
      choices: this.choices,
      shape: () => this.boardShape,
      hasStrays: () => this.content.hasStrays,
      mayAnimate: () => this.canvas.mayAnimate,
      isNewBest: () => this.library.state.bestResult === 'beaten',
      onMenuOpen: () => this.#view?.onMenuOpen?.(),
    });
    new TextController(this, () => findPart(this, 'frame'));
    new TickController(this, {
      untilNext: () => this.#untilNextTick(),
      onTick: () => (this.session.status === 'ready' ? this.#catchUp() : this.requestUpdate()),
    });
    const updateForm = (): void => this.updateForm(this.#field);
    this.addController({ hostConnected: updateForm, hostUpdated: updateForm });
    this.visibility.subscribe(() => this.#followVisibility());
    this.session.subscribe((change) => this.#follow(change));
    this.session.listen(({ type, detail }) => {
      // A listener may send the form.
      if (type === 'win') updateForm();
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
      // A listener may have asked for another game, which must end a run of moves.
      this.applyPendingSetup();
    });
  }

  /** `"ready"`, `"playing"`, `"paused"` or `"over"`; also a CSS `:state()`. */
  get status(): Status {
    this.applyPendingSetup();
    return this.session.status;
  }

  /** Milliseconds played, pauses left out. */
  get elapsed(): number {
    this.applyPendingSetup();
    return this.session.elapsed;
  }

  /** Games played and won, and the days in a row on which the `daily` game was won. */
  get stats(): Stats {
    this.applyPendingSetup();
    return this.library.earnings.stats;
  }

  /** Starts the next game, with the same settings. */
  restart(): void {
    this.applyPendingSetup();
    this.library.restart();
  }

  /** The game as a record. */
  save(format?: string): string {
    if (format && format !== 'record') fail('unknownFormat', { format });
    this.applyPendingSetup();
    return this.session.toRecord();
  }

  /** Opens a saved game. On bad input it rejects, and the game stays as it was. */
  load(source: string | Blob): Promise<void> {
    return this.openGame(source, 'script');
  }

  /** Gives the keyboard to the board. */
  override focus(options?: FocusOptions): void {
    this.#mount.renderNow();
    findPart(this, 'board')?.focus(options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    restoreControls(this, this.warnings);
    // Lit takes over properties that were set before the upgrade only at its first update.
    this.#renderNow();
    this.session.setAttended(this.visibility.isAttended);
    if (!this.#wasConnected && wantsFocus(this)) this.focus();
    this.#wasConnected = true;
  }

  /** @internal An element that is back in a page by now was only moved. */
  override disconnectedCallback(): void {
    if (!this.isConnected) super.disconnectedCallback();
  }

  /** @internal Notes a changed set-up at once, so that the next public member can apply it. */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    if (typeof name === 'string' && hasChanged(Reflect.get(this, name), old)) {
      this.library.noteSetting(attributeName(name));
      this.canvas.reset();
    }
    super.requestUpdate(name, old, options);
  }

  protected abstract readonly setup: GameSetup<G, Carried>;
  /** What the replay bar steps through. */
  protected abstract readonly replay: GameReplay;
  protected abstract get boardShape(): BoardShape;
  protected abstract createView(): GameView;
  protected abstract createScene(): Scene;
  protected abstract createPainter(target: PaintTarget): Painter<Scene>;
  /** Returns whether the game took the key. */
  protected abstract onKey(event: KeyboardEvent): boolean;
  /** The place is in cells, with fractions, and may lie off the board. */
  protected abstract onPointer(event: PointerEvent, place: Cell): void;

  protected onPictureError(error: Error, from: 'author' | 'player'): void {
    this.messenger.complain('badPicture', error, from === 'author' ? 'image' : undefined);
  }

  /** Set while the author's picture has failed to come. */
  protected get pictureRetry(): Action | undefined {
    const run = (): void => {
      this.messenger.notices.clear('badPicture');
      this.picture.retry();
    };
    const isOffered = this.picture.hasFailed && !this.picture.isLoading;
    return isOffered ? { label: this.messenger.say('retry'), run } : undefined;
  }

  /** Brings the game up to date with the attributes. Every public member begins with this. */
  protected applyPendingSetup(): void {
    if (this.isConnected && !this.#hasArrived) {
      this.#hasArrived = true;
      this.library.arrive(readLink(this.address.href, placeOf(this), this.#linkedNames));
    }
    this.library.applyPendingSetup();
    this.warnings.flush();
  }

  protected readField(): FieldState {
    this.applyPendingSetup();
    return this.#field;
  }

  /** Tells the reader of a fault, and rejects. A game that the reader opens wins no prize. */
  protected async openGame(
    source: string | Blob,
    by: 'script' | 'reader',
    decode = decodeText,
  ): Promise<void> {
    this.applyPendingSetup();
    const isStillWanted = this.library.beginRequest();
    try {
      const text = typeof source === 'string' ? source : decode(await readFileBytes(source));
      const read = this.setup.readGame?.(text) ?? {
        progress: readRecord(this.session.profile.Rules, text),
      };
      const { progress, carried } = read instanceof Promise ? await read : read;
      if (isStillWanted()) this.library.open(progress, { carried, isReadersFile: by === 'reader' });
    } catch (error) {
      this.messenger.complain('badFile', error as Error);
      throw error;
    }
  }

  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResult[] {
    const sheets = super.finalizeStyles([styles ?? [], printStyles]) as CSSResult[];
    return sheets.map(shieldFromRecolouring);
  }

  /** A script that awaits `updateComplete` expects to find the game rendered. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    this.#mount.renderNow();
    return super.getUpdateComplete();
  }

  protected override shouldUpdate(): boolean {
    return this.#mount.admitUpdate();
  }

  protected override willUpdate(): void {
    this.applyPendingSetup();
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot!.activeElement;
    if (this.content.hasStrays) {
      this.warnings.warn(new GameError('strayContent', { tag: this.localName }));
    }
    // The library does not report a bad value of it.
    this.attributeReader.parsed('since', calendarDay);
    super.update(changed);
    if (focused?.isConnected === false) focusBoard(this);
  }

  protected override render(): TemplateResult {
    const { say, language, notices, announcer } = this.messenger;
    const view = this.#presentation.withChosenCounters(this.createView());
    const name = this.#nameOf(view);
    const isOfPicture = notices.current?.topic === 'badPicture';
    const noticeAction = isOfPicture ? this.pictureRetry : view.noticeAction;
    this.#view = view;
    return renderGame(
      { ...view, noticeAction, grid: this.#reading.follow(view.grid) },
      {
        ...this.#status.view(),
        say,
        language: language.tag,
        name,
        look: this.#presentation.look(say),
        status: this.session.status,
        replay: this.replay,
        notice: notices.current?.text(),
        announcement: announcer,
        showsGrid: this.visibility.isNear || this.shadowRoot!.activeElement !== null,
        showsChildren: this.content.hasStrays,
        swatches: this.#definition.swatches,
        listeners: this.#input,
        showsControl: (control) => this.choices.showsControl(control),
        focusBoard: () => focusBoard(this),
        closeNotice: () => notices.clear(),
        restart: () => this.library.newGame(),
        playAgain: () => this.library.playAgain(),
        share: (title) => this.#share(view, title),
      },
    );
  }

  get #linkedNames(): string[] {
    return Object.keys(this.#definition.linkedPicks);
  }

  get #statusContext(): StatusContext<G> {
    const { session, library } = this;
    const { say, tag: language } = this.messenger.language;
    return {
      say,
      language,
      session,
      library,
      offer: this.#offer,
      clock: wallClock,
      isStored: this.#persistence.isOn,
      showsControl: (name) => this.choices.showsControl(name),
      parameter: (name) => this.#parameter(name),
    };
  }

  get #field(): FieldState {
    const record = this.#offer.isField ? this.library.earnings.fieldValue : '';
    const isMissing = !record && this.attributeReader.switch('required');
    const complaint = isMissing
      ? this.messenger.say(this.#offer.hasEnded ? 'offerEnded' : 'winFirst')
      : undefined;
    return { name: this.attributeReader.text('name'), record, complaint };
  }

  /** `image` beats a child. */
  get #pictureSource(): { url: string; child?: HTMLImageElement } {
    const url = this.attributeReader.text('image');
    if (url) return { url };
    const child = this.setup.childPicture ? this.setup.childPicture() : this.content.image;
    return { url: child ? addressOf(child) : '', child };
  }

  /** Finding the element's place takes a search of the page, which most addresses do not call for. */
  #parameter(name: string): string | null {
    const { href } = this.address;
    return href.includes(`-${name}=`) ? readParameter(href, placeOf(this), name) : null;
  }

  #renderNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  /** Takes in what another tab has stored, and a new day. */
  #catchUp(): void {
    if (this.#hasArrived) this.library.catchUp();
    this.requestUpdate();
  }

  #follow(change: Change): void {
    if (change.type === 'move' && change.isRoutine) return this.canvas.draw();
    this.#offer.noteWon(this.library.earnings.prizesOfSetup);
    this.requestUpdate();
    if (!changesPosition(change)) return;
    this.#state.set(this.session.status);
    this.searches.cancel();
    this.replay.close();
    this.messenger.notices.clear();
    if (change.type !== 'replace') return;
    this.messenger.announce();
    this.canvas.reset();
  }

  #followVisibility(): void {
    const { isWatched, isAttended } = this.visibility;
    if (!isWatched) this.replay.pause();
    this.session.setAttended(isAttended);
    if (isAttended) this.library.noteDay();
    else this.library.save();
  }

  #untilNextTick(): number | undefined {
    const { status, elapsed } = this.session;
    if (!this.visibility.isWatched) return undefined;
    const showsTime = this.#view?.counters.some(({ name }) => name === 'time');
    return status === 'playing' && showsTime ? 1001 - (elapsed % 1000) : this.#status.untilChange;
  }

  #nameOf(view: GameView): string {
    return this.attributeReader.text('heading') || view.name;
  }

  #share(view: GameView, title: string): void {
    const context = this.#statusContext;
    const { settings } = this.session.game;
    const mayCarry = (name: string): boolean =>
      this.choices.mayPick(name, `${settings[name] ?? ''}`);
    const names = this.#linkedNames.filter(mayCarry);
    const page = { href: location.href, place: placeOf(this), names };
    const url = view.sharedUrl?.() ?? sharedUrl(context, page);
    void this.messenger.sendLink(sharedText(context, this.#nameOf(view), title), url);
  }

  #sendProgress(): void {
    const text = this.messenger.say('transferText', { name: this.#nameOf(this.#view!) });
    const url = progressUrl(this.#statusContext, location.href, placeOf(this));
    void this.messenger.sendLink(text, url);
  }
}
