import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { GameError } from '../../core/errors.js';
import { wording } from '../../core/gomoku/errors.js';
import { USUAL_SIZE } from '../../core/gomoku/formats/header.js';
import {
  type FileFormat,
  type GameFile,
  readGames,
  setAsideWarning,
  unreadGamesOf,
} from '../../core/gomoku/formats/index.js';
import { GOMOKU_SETTINGS, readGomokuSetup, type Rules } from '../../core/gomoku/settings.js';
import { type GameTree, isSameCell, type TreeNode } from '../../core/gomoku/tree/index.js';
import type { Cell } from '../../core/grid.js';
import { keyword, MAX_FILE_SIZE, reader, sizeText } from '../../core/settings.js';
import { hasChanged, property } from '../base/property.js';
import { cellAfterKey } from '../browser/keys.js';
import { chooseFile, download } from '../browser/player-files.js';
import { finishInSlices } from '../browser/slices.js';
import { Announcer } from '../controllers/announcer.js';
import { CanvasController } from '../controllers/canvas-controller.js';
import { DropController } from '../controllers/drop-controller.js';
import { InputController } from '../controllers/input-controller.js';
import { LanguageController } from '../controllers/language-controller.js';
import { TextController } from '../controllers/text-controller.js';
import { VisibilityController } from '../controllers/visibility-controller.js';
import { WarningController } from '../controllers/warning-controller.js';
import { NO_AIM } from '../gomoku-board/aim.js';
import { encodingStyles } from '../gomoku-board/encoding-choice.js';
import { PointInput } from '../gomoku-board/input.js';
import { createPainter } from '../gomoku-board/painter.js';
import type { GomokuScene } from '../gomoku-board/scene.js';
import { styles as boardStyles } from '../gomoku-board/styles.js';
import { cellGridStyles } from '../templates/cell-grid.js';
import { frameStyles } from '../templates/styles.js';
import { editorCatalog } from './catalog.js';
import { CheckController } from './check-controller.js';
import { FileController, isTextField, LONGEST_WORK } from './file-controller.js';
import { historyCommandOf, runKey } from './keys.js';
import type { Objection } from './model/checks.js';
import { Lesson, newGame } from './model/lesson.js';
import { Toolbox } from './model/tools.js';
import { editorScene } from './scene.js';
import type { EditorActions, EditorState } from './state.js';
import { editorStyles } from './styles.js';
import { adviceOf } from './tool-panel.js';
import { revealCurrentStep, stepText } from './tree-view.js';
import { editorView } from './view.js';

/**
 * An editor for gomoku and renju lessons, diagrams and problems.
 *
 * @tag gomoku-editor
 * @fires {Event} change - The author has made an edit, or an undo or a redo.
 * @fires {CustomEvent<GameErrorDetail>} error - A bad attribute, or a file that cannot be opened or saved.
 * @csspart frame - The whole editor.
 * @csspart stage - The box round the board.
 * @csspart board - The board.
 * @csspart panel - All that is beside or below the board.
 * @csspart tools - The tools.
 * @csspart tree - The tree of moves.
 * @csspart comment-field - The field for a comment.
 * @csspart check - What a board will make of the game as a problem.
 * @csspart encoding - The list of encodings, for an opened file that names none.
 * @csspart button - A button with an icon.
 */
export class GomokuEditor extends LitElement {
  static override styles = [frameStyles, cellGridStyles, boardStyles, encodingStyles, editorStyles];
  static override properties = { value: { noAccessor: true } };

  /** The board of a new game, as `15` or `15x10`. Only `casual` rules default to 19; the others to 15. */
  @property({ attribute: 'size' }) declare size?: number | string;
  /** The rules of a new game, and of one whose file names none. Without it, `freestyle`. */
  @property({ attribute: 'rules' }) declare rules?: Rules;

  #lesson = new Lesson([newGame(USUAL_SIZE)]);
  readonly #tools = new Toolbox();
  /** What the page has set since it was last acted on. */
  #pending: { value?: string; size?: boolean; rules?: boolean } = {};
  /** Words are looked up when they are shown, in the language of that moment. */
  #notice?: { text(): string; isAboutFile: boolean };
  /** Where a mouse went down, so that a drag can stand for two clicks. */
  #pressed?: Cell;
  /** What the last update showed. */
  #shown: { size?: string; node?: TreeNode } = {};

  readonly #language = new LanguageController(this, editorCatalog);
  readonly #warnings = new WarningController(this);
  readonly #announcer = new Announcer(this);

  readonly #check = new CheckController(this, () => this.#lesson);

  readonly #visibility = new VisibilityController(this, {
    target: () => this.#findPart('stage'),
    renderNow: () => {
      this.requestUpdate();
      this.performUpdate();
    },
  });

  readonly #canvas = new CanvasController<GomokuScene>(this, {
    frame: () => this.#findPart('frame'),
    isNear: () => this.#visibility.isNear,
    isInView: () => this.#visibility.isInView,
    isPrinting: () => this.#visibility.isPrinting,
    onRestored: () => {},
    createPainter: (target) =>
      createPainter(target, { size: this.#lesson.tree.size, coordinates: true }),
    scene: () => editorScene(this.#state),
  });

  readonly #points = new PointInput({
    size: () => this.#lesson.tree.size,
    choose: (point) => this.#useTool(point),
    onAim: () => this.requestUpdate(),
  });

  readonly #input = new InputController(this, {
    size: () => this.#lesson.tree.size,
    focusBoard: () => this.focus({ preventScroll: true }),
    takesMouse: () => true,
    onReadingKey: (event) => this.#onReadingKey(event),
    onKey: (event) => this.#onKey(event),
    onPointer: (event, place) => this.#onPointer(event, place),
  });

  readonly #files = new FileController(this, {
    size: () => this.#lesson.tree.size,
    onStart: () => this.#tellOfFile(() => this.#language.say('loading')),
    onRead: (file) => this.#open(file),
    onError: (error) => this.#complain('badFile', error),
  });

  readonly #actions: EditorActions = {
    run: (command) => this.#run(command),
    goTo: (node) => this.#run((lesson) => node && lesson.goTo(node)),
    pickTool: (tool) => {
      this.#run(() => this.#tools.pick(tool));
      this.#announcer.announce(() => this.#language.say(`${tool}Tool`));
    },
    setLabelText: (text) => {
      this.#tools.labelText = text;
      this.requestUpdate();
    },
    chooseFile: () => chooseFile('', (file) => void this.#files.open(file)),
    openText: (text) => void this.#files.open(text),
    mendGame: (text) => this.#mendGame(text),
    toggleCheck: () => this.#check.toggle(),
    dismissNotice: () => this.#run(() => this.focus({ preventScroll: true })),
    save: (format) => void this.#save(format),
    startAfresh: () =>
      this.#run((lesson) => lesson.replaceGames([newGame(lesson.tree.size, lesson.tree.rules)])),
  };

  constructor() {
    super();
    new TextController(this, () => this.#findPart('frame'));
    new DropController(this, {
      isAllowed: () => true,
      onFile: (file) => void this.#files.open(file),
    });
  }

  /** The games as SGF. It takes any text format. Setting it clears undo, and fires no `change`. */
  get value(): string {
    this.#applyPending();
    return this.#lesson.sgf;
  }

  set value(text: string | null | undefined) {
    this.#pending.value = `${text ?? ''}`;
    this.requestUpdate();
  }

  /** Resolves to `value`, and does not hold the page while a large file is written out. */
  async text(): Promise<string> {
    this.#applyPending();
    await finishInSlices(this.#lesson.writing('sgf'));
    return this.value;
  }

  /** Takes other games as `value` does, but Undo brings back what they replace. It fires no `change`. */
  load(text: string): void {
    this.#applyPending();
    const lesson = this.#lesson;
    const games = text === lesson.sgf ? undefined : this.#readValue(text);
    if (games) lesson.replaceGames(games, lesson.games.indexOf(lesson.tree));
    this.requestUpdate();
  }

  /** Gives the keyboard to the board. */
  override focus(options?: FocusOptions): void {
    this.#findPart('board')?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.renderRoot.addEventListener('keydown', this.#onHistoryKey, { capture: true });
    // Lit takes over properties that were set before the upgrade only at its first update.
    if (!this.hasUpdated) this.performUpdate();
  }

  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    const [name, old] = change;
    const isSetting = name === 'size' || name === 'rules';
    if (isSetting && #pending in this && hasChanged(this[name], old)) this.#pending[name] = true;
    super.requestUpdate(...change);
  }

  protected override willUpdate(): void {
    this.#applyPending();
    const size = sizeText(this.#lesson.tree.size);
    if (size === this.#shown.size) return;
    this.#shown.size = size;
    this.#points.reset();
    this.#canvas.reset();
  }

  protected override render(): TemplateResult {
    return editorView(this.#state, this.#actions, {
      language: this.#language.tag,
      cursor: this.#points.cursor,
      spoken: this.#announcer.text + this.#announcer.padding,
      listeners: this.#input,
    });
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    const { tree, node } = this.#lesson;
    // Before the canvas is measured, and not by a style attribute, which a page's policy may forbid.
    const { style } = this.#findPart('frame')!;
    style.setProperty('--_columns', `${tree.size.columns}`);
    style.setProperty('--_rows', `${tree.size.rows}`);
    if (node !== this.#shown.node && !tree.unread) revealCurrentStep(this.#findPart('tree')!);
    this.#shown.node = node;
  }

  get #state(): EditorState {
    const { aim } = this.#points;
    const isAbandoned =
      aim.kind === 'key' && this.shadowRoot!.activeElement !== this.#findPart('board');
    return {
      say: this.#language.say,
      explain: (error) => this.#language.explain(error),
      lesson: this.#lesson,
      report: this.#check.report,
      encodingChoice: this.#files.encodingChoice,
      tools: this.#tools,
      aim: isAbandoned ? NO_AIM : aim,
      notice: this.#notice && { ...this.#notice, text: this.#notice.text() },
    };
  }

  #findPart(name: string): HTMLElement | null {
    return this.shadowRoot?.querySelector(`[part="${name}"]`) ?? null;
  }

  /** A blank game, as the attributes describe it. */
  #blankGame(): GameTree {
    const report = (_: string, error: Error): void => this.#warnings.warn(error);
    const read = reader({ rules: this.rules }, report);
    const rules = read('rules', keyword(...GOMOKU_SETTINGS.rules.words));
    const { size } = readGomokuSetup({ size: this.size, rules: rules ?? 'freestyle' }, report);
    return newGame(size, rules);
  }

  #withDefaultRules(games: GameTree[]): GameTree[] {
    const { rules } = this.#blankGame();
    for (const game of games) if (!game.rulesName) game.rules ??= rules;
    return games;
  }

  #applyPending(): void {
    const { value, size, rules } = this.#pending;
    if (value === undefined && !size && !rules) return;
    this.#pending = {};
    const blank = this.#blankGame();
    const lesson = this.#lesson;
    // A framework hands back the value that it was given, and that must not cost the author's place.
    const isNewValue = value !== undefined && (value !== lesson.sgf || !this.hasUpdated);
    const isNewSize = size && sizeText(blank.size) !== sizeText(lesson.tree.size);
    if (isNewValue) this.#setValue(value, blank);
    else if ((size || rules) && lesson.isUntouched) this.#lesson = new Lesson([blank]);
    else if (isNewSize) lesson.replaceGames([blank]);
    else if (rules) lesson.setRules(blank.rules ?? 'freestyle');
  }

  #setValue(text: string, blank: GameTree): void {
    const games = this.#readValue(text);
    if (games || this.#lesson.isUntouched) this.#lesson = new Lesson(games ?? [blank]);
  }

  /** The games in a text from the page. Nothing if it cannot be read. */
  #readValue(text: string): GameTree[] | undefined {
    const blank = this.#blankGame();
    try {
      const file = text.trim() ? readGames(text, blank.size, LONGEST_WORK) : { games: [blank] };
      this.#files.cancel();
      this.#tools.anchor = undefined;
      this.#notice = undefined;
      this.#tellOfUnread(file);
      for (const game of unreadGamesOf(file)) this.#warnings.warn(setAsideWarning(game));
      return this.#withDefaultRules(file.games);
    } catch (error) {
      const cause = (error as Error).message;
      this.#warnings.warn(
        new GameError('invalidSource', { attribute: 'value', value: text.slice(0, 80), cause }),
      );
      this.#tellOfFile(() =>
        this.#language.say('badFile', { cause: this.#language.explain(error as Error) }),
      );
    }
  }

  /** Every command of the author's goes through here. */
  #run(command: (lesson: Lesson) => Objection | void): void {
    this.#applyPending();
    const lesson = this.#lesson;
    const { node, revision } = lesson;
    this.#notice = undefined;
    try {
      const objection = command(lesson);
      if (objection) this.#tell(() => this.#language.say(objection));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.#tell(() =>
        this.#language.say('brokenMainLine', { cause: this.#language.explain(error) }),
      );
    }
    this.#points.dropFingerAim();
    if (lesson.node !== node) {
      this.#tools.anchor = undefined;
      this.#announcer.announce(() => stepText(this.#state));
    }
    this.requestUpdate();
    if (lesson.revision === revision) return;
    this.#files.encodingChoice = undefined;
    this.dispatchEvent(new Event('change', { bubbles: true, composed: true }));
  }

  #useTool(point: Cell): void {
    const tools = this.#tools;
    this.#run((lesson) => tools.apply(lesson, point));
    if (tools.anchor) this.#announcer.announce(() => adviceOf(this.#state));
  }

  #onPointer(event: PointerEvent, place: Cell): void {
    this.#points.onPointer(event, place);
    const { aim } = this.#points;
    if (aim.kind !== 'press') this.#pressed = undefined;
    else if (event.type === 'pointerdown') this.#pressed = aim.point;
    else if (this.#tools.takesTwoPoints && !isSameCell(this.#pressed, aim.point))
      this.#tools.anchor ??= this.#pressed;
  }

  #onReadingKey(event: KeyboardEvent): boolean {
    const next = cellAfterKey(event, this.#lesson.tree.size, this.#points.cursor);
    if (next !== undefined) this.#points.moveCursor(next);
    return next !== undefined;
  }

  #onKey(event: KeyboardEvent): boolean {
    const focused = this.shadowRoot!.activeElement;
    if (isTextField(focused) || focused?.matches('select')) return false;
    if (event.key === 'Escape' && this.#tools.anchor) {
      this.#actions.pickTool(this.#tools.tool);
      return true;
    }
    return runKey(event, this.#lesson, this.#actions) || this.#points.onKey(event);
  }

  /** A text field keeps its own undo. */
  readonly #onHistoryKey = (event: Event): void => {
    const command = historyCommandOf(event as KeyboardEvent);
    if (!command || isTextField(event.target as Element)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#run((lesson) => lesson[command]());
  };

  #open(file: GameFile): void {
    this.#run((lesson) => lesson.replaceGames(this.#withDefaultRules(file.games)));
    this.#tellOfFile(() => this.#language.say('opened'));
    this.#tellOfUnread(file);
  }

  #mendGame(text: string): void {
    try {
      const { games } = readGames(text, this.#blankGame().size, LONGEST_WORK);
      this.#run((lesson) => lesson.replaceGame(this.#withDefaultRules(games)));
    } catch (error) {
      this.#complain('badFile', error as Error);
    }
  }

  #tellOfUnread(file: GameFile): void {
    const unread = unreadGamesOf(file);
    if (!unread.length) return;
    const count = file.games.length - unread.length;
    const numbers = unread.map(({ number }) => number).join(', ');
    this.#tellOfFile(() => {
      const cause = this.#language.explain(unread[0].error);
      return this.#language.say('partlyOpened', { count, numbers, cause });
    });
  }

  async #save(format: FileFormat): Promise<void> {
    try {
      const { text, leftOut } = await finishInSlices(this.#lesson.writing(format));
      const file = new Blob([text]);
      download(`gomoku.${format}`, file);
      const things = (): string => {
        const names = leftOut.map((code) => this.#language.explain(new GameError(wording(code))));
        return names.join(this.#language.say('listComma'));
      };
      const whole = file.size > MAX_FILE_SIZE ? 'savedTooLarge' : 'savedWhole';
      this.#tellOfFile(() =>
        this.#language.say(leftOut.length ? 'savedWithout' : whole, { things: things() }),
      );
    } catch (error) {
      this.#complain('cannotSave', error as Error);
    }
  }

  #complain(key: 'badFile' | 'cannotSave', error: Error): void {
    this.#tellOfFile(() => this.#language.say(key, { cause: this.#language.explain(error) }));
    this.#warnings.dispatch(error);
  }

  #tellOfFile(text: () => string): void {
    this.#tell(text, true);
  }

  #tell(text: () => string, isAboutFile = false): void {
    this.#notice = { text, isAboutFile };
    this.requestUpdate();
    this.#announcer.announce(text);
  }
}
