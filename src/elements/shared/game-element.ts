import type { Game } from '../../core/game.js';
import type { Status } from './events.js';
import { createKit, type Driver, type Kit } from './kit.js';

// Node has no HTMLElement, and importing a game there must do no harm.
const Base = globalThis.HTMLElement ?? Object;

/** These change the look, and keep the game. */
export const SHARED_ATTRIBUTES = [
  'width',
  'image',
  'controls',
  'win-text',
  'win-href',
  'win-label',
  'persist',
];

/**
 * What a page sees of every game. The work is done by the controllers in its kit.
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
 * @cssstate ready - Play has not begun.
 * @cssstate playing - The game is under way.
 * @cssstate paused - The snake is waiting to go on.
 * @cssstate over - The game has ended.
 * @key Left, Right - In a replay, one move back or forward.
 * @key Up, Down - In a replay, the first or the last move.
 */
export abstract class GameElement<G extends Game, D extends Driver<G>> extends Base {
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
  readonly kit: Kit<G, D>;

  protected constructor(GameDriver: new (kit: Kit<G>) => D) {
    super();
    this.kit = createKit(this, GameDriver);
  }

  /** `"ready"`, `"playing"`, `"paused"` or `"over"`; also a CSS `:state()`. */
  get status(): Status {
    return this.kit.table.status;
  }

  /** Milliseconds played, pauses left out. */
  get elapsed(): number {
    return this.kit.table.session.elapsed;
  }

  /** Starts a new game with the same settings; in gomoku, the next round. */
  restart(): void {
    this.kit.table.restart();
  }

  /** The game as a record. */
  save(format?: string): string {
    return this.kit.table.save(format);
  }

  /** Opens a saved game. On bad input it rejects, and the game stays as it was. */
  load(source: string | Blob): Promise<void> {
    return this.kit.table.load(source);
  }

  /** Gives the keyboard to the board. */
  override focus(options?: FocusOptions): void {
    this.kit.screen.focusNow(options);
  }

  /** @internal */
  connectedCallback(): void {
    this.kit.screen.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.kit.screen.disconnect();
  }

  /** @internal Properties come this way too. */
  attributeChangedCallback(name: string, _: unknown, value: unknown): void {
    this.kit.attributes.give(name, value);
  }
}
