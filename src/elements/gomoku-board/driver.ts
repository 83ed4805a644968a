import { chooseMove } from '../../core/gomoku/engine/opponent.js';
import { Gomoku, otherColor } from '../../core/gomoku/gomoku.js';
import { nameOf } from '../../core/gomoku/points.js';
import { type Cell, cellOf, indexOf, neighbour } from '../../core/grid.js';
import type { Session } from '../../core/record.js';
import type { Options, Report } from '../../core/settings.js';
import { assist, tookBack } from '../shared/aids.js';
import { activatedCell } from '../shared/cell-grid.js';
import type { View } from '../shared/frame.js';
import { arrowOf, isConfirm } from '../shared/keys.js';
import type { Driver, Kit } from '../shared/kit.js';
import { acceptDrops } from '../shared/player-files.js';
import { delay, inSlices } from '../shared/slices.js';
import type { Easel, Paint } from '../shared/surface.js';
import { type Aim, follow, NO_AIM } from './aim.js';
import { decodeFile } from './decode-file.js';
import { messages } from './messages.js';
import { Origin } from './origin.js';
import { createPainter, type Scene } from './painter.js';
import { closeRound } from './rounds.js';
import { styles } from './styles.js';
import { viewOf } from './view.js';

export const SETUP_NAMES = [
  'size',
  'seed',
  'rules',
  'first',
  'opponent',
  'level',
  'position',
  'src',
  'readonly',
  'show-move',
];

/** A reply that came at once would hide the player's own move. */
const LEAST_THINKING_MILLISECONDS = 280;

/** Turns pointers, keys and the computer's thinking into stones. */
export class GomokuDriver implements Driver<Gomoku> {
  readonly Rules = Gomoku;
  readonly setupNames = SETUP_NAMES;
  readonly defaultWidth = '560px';
  readonly swatches = ['wood', 'ink', 'black', 'white'];
  readonly messages = messages;
  readonly styles = styles;
  readonly resumesAs = 'playing';
  readonly pace = (): number => 700;
  readonly decodeFile = decodeFile;
  readonly origin: Origin;
  aim: Aim = NO_AIM;
  /** The keyboard's point, as its place in reading order. */
  cursor = 0;
  hinted?: Cell;
  /** The message for the rule that the last attempt broke. */
  foul?: string;
  isThinking = false;
  /** What the last view put on the board, for the painter. */
  scene!: Scene;
  readonly #kit: Kit<Gomoku>;

  constructor(kit: Kit<Gomoku>) {
    this.#kit = kit;
    this.origin = new Origin(kit);
    acceptDrops(kit, this.openFile);
  }

  get isPersonsTurn(): boolean {
    const { turn, settings } = this.#kit.table.game;
    return this.#isOpenToMoves && turn !== settings.opponent;
  }

  /** The computer's opening move is not the player's to take back. */
  get canUndo(): boolean {
    const { history, turn, settings } = this.#kit.table.game;
    return !this.origin.isDiagram && history.length > +(otherColor(turn) === settings.opponent);
  }

  /** `load` tells the player of any fault. */
  readonly openFile = (file: File): void => void this.#kit.table.load(file).catch(() => {});

  place(cell: Cell): boolean {
    if (!this.isPersonsTurn) return false;
    const refusal = this.#kit.table.game.refusal(cell);
    if (refusal && refusal !== 'outside') {
      this.#kit.voice.announce(() => this.#kit.voice.say(refusal));
      this.foul = refusal === 'taken' ? undefined : refusal;
    }
    return !refusal && this.#move(cell);
  }

  undo(): boolean {
    const { game } = this.#kit.table;
    if (!this.canUndo) return false;
    do game.undo();
    while (game.turn === game.settings.opponent);
    return tookBack(this.#kit);
  }

  async hint(): Promise<Cell | null> {
    const point = this.isPersonsTurn && (await this.#think(0));
    if (!point) return null;
    this.hinted = point;
    assist(this.#kit);
    return { ...point };
  }

  createGame(options: Options, seed: string, report: Report): Gomoku {
    return this.origin.createGame(options, seed, report);
  }

  parseFile(text: string): Gomoku {
    return this.origin.parseFile(text);
  }

  merit({ game, assisted }: Session<Gomoku>): number | false {
    return !!game.settings.opponent && game.result === 'win' && !assisted && -game.moves;
  }

  createView(): View {
    return viewOf(this.#kit, this);
  }

  createPainter(easel: Easel): Paint {
    return createPainter(this.#kit, this, easel);
  }

  onKey(event: KeyboardEvent): boolean {
    const { game } = this.#kit.table;
    const direction = arrowOf(event);
    if (direction < 0 && !isConfirm(event)) return false;
    const next = direction < 0 ? -1 : neighbour(game, this.cursor, direction);
    if (next >= 0) this.cursor = next;
    const point = cellOf(game, this.cursor);
    this.#setAim({ kind: 'key', point });
    if (direction < 0 && !event.repeat) this.place(point);
    return true;
  }

  onPointer(event: PointerEvent, x: number, y: number): void {
    const { game } = this.#kit.table;
    if (event.type === 'click') return void this.place(cellOf(game, activatedCell(event)));
    const [aim, played] = follow(this.aim, event, game, x, y);
    this.#setAim(aim);
    if (!played) return;
    this.cursor = indexOf(game, played.x, played.y);
    this.place(played);
  }

  onChange(isNew?: boolean): void {
    const { game } = this.#kit.table;
    if (isNew || this.aim.kind === 'aimed') this.aim = NO_AIM;
    if (isNew) {
      this.cursor = indexOf(game, game.columns >> 1, game.rows >> 1);
      this.origin.onLaid();
    }
    void this.onActivity();
  }

  onStop(): void {
    this.hinted = this.foul = undefined;
    this.isThinking = false;
  }

  /** Lets the computer move, if it is its turn. */
  async onActivity(): Promise<void> {
    const { element, table, surface } = this.#kit;
    if (!this.#isOpenToMoves || this.isPersonsTurn || this.isThinking || !element.isConnected)
      return;
    // A game far down the page does not begin by itself.
    if (table.status === 'ready' && !surface.isNear) return;
    const point = await this.#think(LEAST_THINKING_MILLISECONDS);
    if (point) this.#move(point);
  }

  /** A diagram takes no moves, and is always in replay. */
  lacks(name: string): boolean {
    return this.origin.isDiagram && name !== 'save' && name !== 'numbers';
  }

  onLeave(): void {
    closeRound(this.#kit);
  }

  get #isOpenToMoves(): boolean {
    const { game } = this.#kit.table;
    return !game.result && !this.origin.isDiagram && game !== this.origin.placeholder;
  }

  #setAim(aim: Aim): void {
    if (JSON.stringify(aim) !== JSON.stringify(this.aim)) this.#kit.screen.invalidate();
    this.aim = aim;
  }

  async #think(leastMilliseconds: number): Promise<Cell | undefined> {
    const { table, screen } = this.#kit;
    const { game, untilChange } = table;
    this.isThinking = true;
    screen.invalidate();
    const [point] = await Promise.all([
      inSlices(chooseMove(game, game.settings.level), untilChange),
      screen.isWatched && delay(leastMilliseconds, untilChange),
    ]);
    // Reading the game applies any new attribute, which ends the search too.
    if (table.game !== game || untilChange.aborted) return;
    this.isThinking = false;
    return point!;
  }

  #move({ x, y }: Cell): boolean {
    const { table, voice } = this.#kit;
    const { say } = voice;
    const { game } = table;
    const color = game.turn;
    delete this.#kit.memory.carried.unplayed;
    const isComputers = color === game.settings.opponent;
    voice.announce(() => say('placed', say(color), nameOf(game, { x, y })));
    return table.commit(indexOf(game, x, y), () => ({ x, y, color }), { isComputers });
  }
}
