import { LitElement } from 'lit';
import { property, type Switch } from './property.js';

/**
 * The attributes, events, parts and states that every game has.
 *
 * @fires {CustomEvent<GameStartDetail>} gamestart - Play begins.
 * @fires {CustomEvent<GameMoveDetail>} gamemove - After each move or step.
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
 * @csspart prompt - The message below the board, and the result.
 * @csspart heading - The `heading`, above the board.
 * @csspart intro - The `intro`, before play.
 * @csspart badge - "New best".
 * @csspart prize - All that a win has earned.
 * @csspart code - The `win-code`.
 * @csspart action - The prompt's button.
 * @csspart link - The `win-href` link.
 * @csspart notice - A passing message, such as an error.
 * @csspart remark - A line about the game as a whole, such as the day that it belongs to.
 * @csspart stats - The panel of games played and won.
 * @csspart day - The day and the streak of today's daily game.
 * @csspart dialog - The window for past games, or for progress from another device.
 * @csspart calendar - A daily game's past days.
 * @csspart replay - The replay controls.
 * @cssprop --parlor-accent - Buttons, links, hints and the focus ring.
 * @cssprop --parlor-on-accent - Text on the accent colour.
 * @cssprop --parlor-radius - The rounding of corners; `10px`.
 * @cssprop --parlor-max-height - The height that the game fits into; `100svh`.
 * @cssstate ready - Play has not begun.
 * @cssstate playing - The game is under way.
 * @cssstate paused - A game that moves by itself is waiting to go on.
 * @cssstate over - The game has ended.
 * @key Escape - Closes the menu, or leaves full screen.
 * @key Left, Right - In a replay, one move back or forward.
 * @key Arrow keys, Home, End, Page Up, Page Down - In the calendar, move by day, week and month.
 * @key Up, Down - In a replay, the first or the last move.
 */
export abstract class SharedAttributes extends LitElement {
  /** Any text: the same seed gives the same game everywhere. `daily` is the visitor's date. */
  @property({ attribute: 'seed' }) declare seed?: string | number;
  /** A daily game's first day, as `2027-01-31`. No earlier day opens, and any `series` runs in order from it. */
  @property({ attribute: 'since' }) declare since?: string;
  /** `none`, `all`, or the names of the controls to show, such as `restart sound`. */
  @property({ attribute: 'controls' }) declare controls?: string;
  /** `none`, or the names of the counters to show, such as `time best`. Without it, all that the game has. */
  @property({ attribute: 'counters' }) declare counters?: string;
  /** A title above the board. It also names the game to screen readers and in shared text. */
  @property({ attribute: 'heading' }) declare heading?: string;
  /** A line or two above the how-to-play line, until play begins. It is text, never markup. */
  @property({ attribute: 'intro' }) declare intro?: string;
  /**
   * Whether the game fits the window's height as well as its container's width.
   * @default screen
   */
  @property({ attribute: 'fit' }) declare fit?: 'screen' | 'width';
  /**
   * A ready-made look. The page's own `--parlor-*` values beat it.
   * @default classic
   */
  @property({ attribute: 'skin' }) declare skin?:
    'classic' | 'paper' | 'slate' | 'candy' | 'contrast';
  /** A CSS colour for buttons and hints. The text on it is black or white, whichever reads better. */
  @property({ attribute: 'accent' }) declare accent?: string;
  /** Any of the `--parlor-*` colours without that prefix, as in `board:tan`. It beats `skin`; the page's CSS beats it. */
  @property({ attribute: 'colors' }) declare colors?: string;
  /**
   * Sounds, and a light vibration under a finger. The reader's own choice beats it.
   * @default off
   */
  @property({ attribute: 'sound' }) declare sound?: Switch;
  /**
   * Hands `gamestart`, `win` and `gameover` to the page's own Google Analytics, Tag Manager,
   * Matomo, Plausible or Umami.
   * @default off
   */
  @property({ attribute: 'track' }) declare track?: Switch;
  /** A code for the win prompt, with a button that copies it. */
  @property({ attribute: 'win-code' }) declare winCode?: string;
  /** A message for the win prompt. It is text, never markup. */
  @property({ attribute: 'win-text' }) declare winText?: string;
  /** A link for the win prompt: a page of yours, another site or a mail address. */
  @property({ attribute: 'win-href' }) declare winHref?: string;
  /** The words of that link. */
  @property({ attribute: 'win-label' }) declare winLabel?: string;
  /** The offer's last day, as `2027-01-31`. After it the game has no prize, and says so. */
  @property({ attribute: 'win-until' }) declare winUntil?: string;
  /** In a form, the field that sends the record of the reader's last win. It hides the controls that a prize hides. */
  @property({ attribute: 'name' }) declare name?: string;
  /**
   * The form cannot be sent until the game has been won.
   * @default off
   */
  @property({ attribute: 'required' }) declare required?: Switch;
  /**
   * Keeps games, best results, prizes and streaks in `localStorage`. A value other than on or off
   * is a key, which pages can share.
   */
  @property({ attribute: 'persist' }) declare persist?: boolean | string;
}
