import type { PropertyDeclaration } from 'lit';
import { fail } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import type { Stats } from '../../core/session/achievements.js';
import type { Status } from '../../core/session/events.js';
import { GameManager } from '../../core/session/game-manager.js';
import { type Progress, readRecord } from '../../core/session/record.js';
import { Session } from '../../core/session/session.js';
import type { Options, Report } from '../../core/settings.js';
import { randomSeed, steadyNow, wallClock } from '../browser/clocks.js';
import { readFileText } from '../browser/file-text.js';
import { readLink, writeLink } from '../browser/links.js';
import { placeOf } from '../browser/place.js';
import { ChildrenController } from '../controllers/children-controller.js';
import { browserStorage, PersistenceController } from '../controllers/persistence-controller.js';
import { WarningController } from '../controllers/warning-controller.js';
import { AttributeReader } from './attribute-reader.js';
import type { ControlName } from './controls.js';
import type { SessionDefinition } from './definition.js';
import { controlList } from './parsers.js';
import { prizeWording } from './prize.js';
import { attributeName, hasChanged } from './property.js';
import { SharedAttributes } from './shared-attributes.js';

/** Keeps a session in step with the attributes, the store and the page's address. It shows nothing. */
export abstract class SessionElement<G extends Game> extends SharedAttributes {
  protected readonly session: Session<G>;
  protected readonly manager: GameManager<G>;
  protected readonly content = new ChildrenController(this, {
    takesSeries: () => this.given.text('series') !== '',
  });
  protected readonly warnings = new WarningController(this);
  protected readonly report: Report = (_, error) => this.warnings.warn(error);
  protected readonly given = new AttributeReader(this, this.report);

  protected readonly persistence: PersistenceController = new PersistenceController(this, {
    setting: () => (this.given.has('persist') ? this.given.text('persist') : undefined),
    content: () => this.manager.content,
    prize: () => this.#prizeWording,
    onChange: () => this.catchUp(),
  });

  readonly #definition: SessionDefinition<G>;
  /** A stored game and a link are both found by the element's place in a page. */
  #hasArrived = false;

  protected constructor(definition: SessionDefinition<G>) {
    super();
    this.#definition = definition;
    this.session = new Session({
      profile: definition.profile,
      now: steadyNow,
      isReadOnly: () => this.isReadOnly,
      isJudged: () => this.isJudged,
    });
    this.manager = new GameManager({
      session: this.session,
      setupNames: definition.setupNames,
      clock: wallClock,
      storage: browserStorage,
      locate: () => this.persistence.locate(),
      readAttribute: (name) => this.setupText(name) || undefined,
      contentAddress: () => this.contentAddress,
      contentVersion: () => this.contentVersion,
      createGame: (options, seed) => this.createGame(options, seed),
      mayPick: (name, value) => this.#mayPick(name, value),
      freshSeed: randomSeed,
      onLeave: () => this.onLeaveGame(),
    });
    this.session.listen(({ type, detail }) => {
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
    return this.manager.score.stats;
  }

  /** Starts a new game with the same settings, or the next round of a match. */
  restart(): void {
    this.applyPendingSetup();
    this.manager.restart();
  }

  /** The game as a record. */
  save(format?: string): string {
    if (format && format !== 'record') fail('unknownFormat', { format });
    this.applyPendingSetup();
    return this.session.toRecord();
  }

  /** Opens a saved game. On bad input it rejects, and the game stays as it was. */
  async load(source: string | Blob): Promise<void> {
    this.applyPendingSetup();
    const isStillWanted = this.manager.beginRequest();
    try {
      const read = this.readGame(typeof source === 'string' ? source : await readFileText(source));
      const progress = read instanceof Promise ? await read : read;
      if (isStillWanted()) this.manager.open(progress);
    } catch (error) {
      this.onBadFile(error as Error);
      throw error;
    }
  }

  /** @internal Notes a changed set-up at once, so that the next public member can apply it. */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    if (typeof name === 'string' && hasChanged(Reflect.get(this, name), old)) {
      this.manager.noteSetting(attributeName(name));
      this.onSettingChange();
    }
    super.requestUpdate(name, old, options);
  }

  protected override willUpdate(): void {
    this.applyPendingSetup();
  }

  /** The author or the player has changed something, which may be only the look. */
  protected abstract onSettingChange(): void;
  protected abstract onBadFile(error: Error): void;

  /** The player is about to leave this game for another. */
  protected onLeaveGame(): void {}

  protected createGame(options: Options, seed: string): G {
    return new this.session.profile.Rules(options, seed, this.report);
  }

  /** Reads the text of a saved game, or throws. */
  protected readGame(text: string): Progress<G> | Promise<Progress<G>> {
    return readRecord(this.session.profile.Rules, text);
  }

  /** The author's value of an attribute that sets up the game. */
  protected setupText(name: string): string {
    return this.given.text(name);
  }

  /** The picture or file that a stored game belongs to, besides its settings. */
  protected get contentAddress(): string {
    return '';
  }

  /** What has come from that address, as far as it matters to play; nothing while it is awaited. */
  protected get contentVersion(): string | undefined {
    return '';
  }

  /** Whether the game is only shown, and takes no moves. */
  protected get isReadOnly(): boolean {
    return false;
  }

  /** Whether the game is a try at a problem, which its rules alone do not win. */
  protected get isJudged(): boolean {
    return false;
  }

  /** The address that gives a friend the same game. */
  protected get sharedUrl(): string {
    const link = this.manager.author.linkTo(this.session.game, this.#linkedNames);
    return writeLink(location.href, placeOf(this), link);
  }

  /** Whether the author has set what this control would change. */
  protected isFixedByAuthor(name: string): boolean {
    return this.#definition.setupNames.includes(name) && this.given.text(name) !== '';
  }

  /** Without `controls`: all, less what would undo the author's choices. */
  protected showsControl(name: ControlName): boolean {
    const { controls } = this.#definition;
    const wanted = this.given.parsed('controls', controlList(controls));
    if (wanted) return wanted.includes(name) || wanted.includes('all');
    return !this.isFixedByAuthor(name) && !(this.#prizeWording && controls[name].spoilsPrize);
  }

  /** Brings the game up to date with the attributes. Every public member begins with this. */
  protected applyPendingSetup(): void {
    if (this.isConnected && !this.#hasArrived) {
      this.#hasArrived = true;
      this.manager.arrive(readLink(location.href, placeOf(this), this.#linkedNames));
    }
    this.manager.applyPendingSetup();
    this.warnings.flush();
  }

  /** Takes in what another tab has stored, and a new day. */
  protected catchUp(): void {
    if (this.#hasArrived) this.manager.catchUp();
    this.requestUpdate();
  }

  /** The player's pick of a switch, or else the author's. */
  protected isOn(name: string, fallback = false): boolean {
    return Boolean(this.manager.picks[name] ?? this.given.switch(name) ?? fallback);
  }

  protected readonly pick = (name: string, value: unknown): void => {
    this.manager.pick(name, value);
    this.onSettingChange();
  };

  get #prizeWording(): string {
    return prizeWording(this.given, this.content.winSlot);
  }

  get #linkedNames(): string[] {
    return Object.keys(this.#definition.linkedPicks);
  }

  #mayPick(name: string, value: string): boolean {
    const isOffered = this.#definition.linkedPicks[name]?.map(String).includes(value);
    if (!isOffered) return false;
    if (name in this.#definition.controls) return this.showsControl(name);
    return !this.isFixedByAuthor(name) && !this.#prizeWording;
  }
}
