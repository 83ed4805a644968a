import {
  type FileFormat,
  type SavedFile,
  writingGames,
} from '../../../core/gomoku/formats/index.js';
import { type Color, otherColor, type Rules } from '../../../core/gomoku/gomoku.js';
import {
  type Area,
  childWith,
  createTree,
  endOf,
  type GameInfo,
  type GameTree,
  isSameCell,
  type JudgedLine,
  judgeLine,
  type Mark,
  markOf,
  type Move,
  pathTo,
  type Position,
  positionAt,
  type Stroke,
  type TreeNode,
  type Verdict,
  viewAt,
} from '../../../core/gomoku/tree/index.js';
import { rulesNameUnder } from '../../../core/gomoku/tree/swap2-marks.js';
import { GOAL_PROPERTY } from '../../../core/gomoku/problems/goal.js';
import type { Goal } from '../../../core/gomoku/prover/index.js';
import type { Cell, Size } from '../../../core/grid.js';
import { finish, type Search } from '../../../core/search.js';
import { checkMainLine, isBlank, isPlayedBelow, type Objection } from './checks.js';
import { type Assign, History } from './history.js';
import { lostAnswers, nodeToMark, withMark, withProperty } from './marking.js';
import { earlierStart, posing } from './problem-check.js';

/** Where the author is. */
interface Place {
  readonly tree: GameTree;
  readonly node: TreeNode;
}

const startOf = (tree: GameTree): Place => ({ tree, node: tree.root });

/** A node has no empty lists. */
const listOf = <Item>(items: Item[]): Item[] | undefined => (items.length ? items : undefined);

const awayFrom = <Item extends Cell>(point: Cell, items: Item[] = []): Item[] =>
  items.filter((item) => !isSameCell(item, point));

const colorAt = ({ stones }: Position, point: Cell): Color | null =>
  stones.find((stone) => isSameCell(stone, point))?.color ?? null;

export function newGame(size: Size, rules?: Rules): GameTree {
  const tree = { ...createTree(size), rules };
  if (rules === 'casual') tree.root.turn = 'white';
  return tree;
}

/**
 * The games that are being edited, and the author's place in them. Every command is one step of
 * undo. One that would break the main line throws the reader's error, and changes nothing.
 */
export class Lesson {
  /** Goes up with each change to the games. */
  revision = 0;
  readonly #file: { games: GameTree[] };
  readonly #history = new History<Place>();
  #place: Place;
  /** What has been worked out since the last change. */
  #known: { sgf?: string; position?: Position; judged?: JudgedLine; isOnMainLine?: boolean } = {};

  constructor(games: GameTree[]) {
    this.#file = { games };
    this.#place = startOf(games.find(({ unread }) => !unread) ?? games[0]);
  }

  get games(): GameTree[] {
    return this.#file.games;
  }

  get tree(): GameTree {
    return this.#place.tree;
  }

  get node(): TreeNode {
    return this.#place.node;
  }

  get sgf(): string {
    return this.#known.sgf ?? finish(this.writing('sgf')).text;
  }

  get position(): Position {
    this.#known.position ??= positionAt(this.tree, this.node);
    return this.#known.position;
  }

  /** What the rules make of the position, unless they refuse its line or we lack them. */
  get game(): JudgedLine['game'] | undefined {
    if (!this.tree.rules && this.tree.rulesName) return undefined;
    this.#known.judged ??= judgeLine(this.tree, this.node);
    return this.#known.judged.fault ? undefined : this.#known.judged.game;
  }

  get isOnMainLine(): boolean {
    const isVariation = (node: TreeNode): boolean => (node.parent?.children[0] ?? node) !== node;
    this.#known.isOnMainLine ??= !pathTo(this.node, isVariation).length;
    return this.#known.isOnMainLine;
  }

  /** There is nothing in it, and nothing to bring back. */
  get isUntouched(): boolean {
    const { root, info } = this.tree;
    const isEmpty = isBlank(this.tree) && !root.comment && !Object.keys(info).length;
    return !this.revision && this.games.length === 1 && isEmpty;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** The games, or the line on show, as a file. After an edit during a pause, it begins again. */
  *writing(format: FileFormat): Search<SavedFile> {
    for (;;) {
      const { revision, tree, node } = this;
      const writing = writingGames(this.#file, format, { tree, end: endOf(node) });
      while (this.revision === revision) {
        const step = writing.next();
        if (step.done) {
          if (format === 'sgf') this.#known.sgf = step.value.text;
          return step.value;
        }
        yield;
      }
    }
  }

  goTo(node: TreeNode, tree = this.tree): void {
    this.#place = { tree, node };
    this.#known = { sgf: this.#known.sgf };
    this.#history.closeStep();
  }

  undo(): void {
    this.#arrive(this.#history.undo());
  }

  redo(): void {
    this.#arrive(this.#history.redo());
  }

  // Stones

  /** Without a point it is a pass. A move that is already there is followed, not added again. */
  play(point?: Cell): Objection | undefined {
    const { children } = this.node;
    const move: Move = { color: this.position.turn, point };
    const known =
      childWith(this.node, move) ??
      children.find((child) => point && isSameCell(child.move?.point, point));
    if (known) return void this.goTo(known);
    if (point && colorAt(this.position, point)) return 'taken';
    if (this.game?.result) return 'lineIsOver';
    this.#edit((assign) => this.#addChild(assign, move));
  }

  /** Puts a stone on a point, or with `null` clears it. After a move, that takes a step of its own. */
  setStone(point: Cell, color: Color | null): Objection | undefined {
    const { tree, position } = this;
    const old = colorAt(position, point);
    if (color === old) return undefined;
    if (!old && !this.node.move && isPlayedBelow(this.node, point)) return 'playedLater';
    this.#edit((assign) => {
      const node = this.node.move ? this.#addChild(assign) : this.node;
      const inherited = node.parent ? colorAt(positionAt(tree, node.parent), point) : null;
      const change = color === inherited ? [] : [{ ...point, color }];
      assign(node, 'setUp', listOf([...awayFrom(point, node.setUp), ...change]));
      return node;
    });
  }

  toggleStone(point: Cell, color: Color): Objection | undefined {
    return this.setStone(point, colorAt(this.position, point) === color ? null : color);
  }

  /** It has no effect once the line goes on, for then the next move says whose turn it is. */
  swapTurn(): void {
    if (!this.node.children.length) this.#set('turn', otherColor(this.position.turn));
  }

  // What is said of a position

  /** A point has one mark. The same kind again takes it away. */
  toggleMark(mark: Mark): void {
    const { marks = [] } = this.node;
    const isThere = marks.some((old) => isSameCell(old, mark) && old.kind === mark.kind);
    this.#set('marks', listOf([...awayFrom(mark, marks), ...(isThere ? [] : [mark])]));
  }

  toggleStroke(stroke: Stroke): void {
    const { strokes = [] } = this.node;
    const others = strokes.filter(
      ({ kind, from, to }) =>
        kind !== stroke.kind || !isSameCell(from, stroke.from) || !isSameCell(to, stroke.to),
    );
    this.#set('strokes', others.length < strokes.length ? listOf(others) : [...strokes, stroke]);
  }

  /** Takes away what is uppermost on a point: its mark, the strokes that end there, or its stone. */
  erase(point: Cell): void {
    const { marks = [], strokes = [] } = this.node;
    const otherMarks = awayFrom(point, marks);
    const otherStrokes = strokes.filter(
      ({ from, to }) => !isSameCell(from, point) && !isSameCell(to, point),
    );
    if (otherMarks.length < marks.length) this.#set('marks', listOf(otherMarks));
    else if (otherStrokes.length < strokes.length) this.#set('strokes', listOf(otherStrokes));
    else this.setStone(point, null);
  }

  /** The part to show from here on. Without an area, the whole board. */
  setView(area?: Area): void {
    const { parent } = this.node;
    const whole = parent && viewAt(parent) ? [] : undefined;
    this.#set('view', area ? [area] : whole);
  }

  setComment(text: string): void {
    this.#set('comment', text || undefined, 'comment');
  }

  /** A line that was right only as the main line is marked too, so that it stays right. */
  setVerdict(verdict?: Verdict): Objection | undefined {
    const { tree } = this;
    const node = nodeToMark(this.node);
    if (!verdict && !markOf(node)) return 'verdictInComment';
    const before = verdict === 'right' ? finish(posing(tree)) : undefined;
    this.#edit((assign) => {
      assign(node, 'properties', withMark(node, verdict));
      if (!before) return;
      for (const answer of lostAnswers(before, finish(posing(tree)))) {
        assign(answer, 'properties', withMark(answer, 'right'));
      }
    });
  }

  /** Moves a step's crop to where the problem starts. */
  cropFromStart(node: TreeNode): void {
    const { start } = finish(posing(this.tree));
    this.#edit((assign) => {
      assign(start, 'view', node.view);
      assign(node, 'view', undefined);
    });
  }

  /** Moves a step's set-up stones to the earlier step that the problem was to start from. */
  setUpFromStart(node: TreeNode): Objection | undefined {
    const start = earlierStart(node)!;
    const { setUp = [], parent, comment, marks, strokes, view } = node;
    if (setUp.some((point) => isPlayedBelow(start, point))) return 'playedLater';
    this.#edit((assign) => {
      const kept = setUp.reduce((points, point) => awayFrom(point, points), start.setUp ?? []);
      const added = setUp.filter(({ color }) => color || start.parent);
      assign(start, 'setUp', listOf([...kept, ...added]));
      assign(node, 'setUp', undefined);
      const isEmpty =
        !node.children.length && !(comment ?? marks ?? strokes ?? view ?? node.properties);
      if (isEmpty)
        assign(
          parent!,
          'children',
          parent!.children.filter((child) => child !== node),
        );
      checkMainLine(this.tree);
      return start;
    });
  }

  // Variations

  /** Makes the line through this position the main line. */
  promote(): void {
    if (this.isOnMainLine) return;
    this.#edit((assign) => {
      for (const node of pathTo(this.node).slice(1)) {
        const others = node.parent!.children.filter((child) => child !== node);
        assign(node.parent!, 'children', [node, ...others]);
      }
      checkMainLine(this.tree);
    });
  }

  /** Deletes this step and all that follows it. */
  deleteNode(): void {
    const { node } = this;
    const { parent } = node;
    if (!parent) return;
    this.#edit((assign) => {
      const others = parent.children.filter((child) => child !== node);
      assign(parent, 'children', others);
      checkMainLine(this.tree);
      return parent;
    });
  }

  // Games

  setInfo(key: keyof GameInfo, text: string): void {
    this.#edit((assign) => assign(this.tree.info, key, text || undefined), key);
  }

  setRules(rules: Rules, games = [this.tree]): void {
    this.#edit((assign) => {
      for (const game of games) {
        assign(game, 'rules', rules);
        assign(game, 'rulesName', rulesNameUnder(game, rules));
      }
    });
  }

  /** Without a goal, the problem has that of the page that poses it. */
  setGoal(goal?: Goal): void {
    const { root } = this.tree;
    this.#edit((assign) =>
      assign(root, 'properties', withProperty(root.properties, GOAL_PROPERTY, goal)),
    );
  }

  /** Only a blank game can be given another board. */
  setSize(size: Size): void {
    if (isBlank(this.tree)) this.#edit((assign) => assign(this.tree, 'size', size));
  }

  /** @param shown the game to go to, from 0 */
  replaceGames(games: GameTree[], shown = 0): void {
    this.#setGames(games, games[shown] ?? games[0]);
  }

  /** Puts these in the place of the game on show, as when its broken text has been mended. */
  replaceGame(mended: GameTree[]): void {
    this.#setGames(
      this.games.flatMap((game) => (game === this.tree ? mended : game)),
      mended[0],
    );
  }

  /** Adds one like this after it, as the next problem of a set. */
  addGame(): void {
    const games = [...this.games];
    const game = newGame(this.tree.size, this.tree.rules);
    games.splice(games.indexOf(this.tree) + 1, 0, game);
    this.#setGames(games, game);
  }

  deleteGame(): void {
    const games = this.games.filter((game) => game !== this.tree);
    // Broken games alone would be no file that can be opened again.
    if (games.every(({ unread }) => unread)) return;
    this.#setGames(games, games[this.games.indexOf(this.tree)] ?? games.at(-1));
  }

  #setGames(games: GameTree[], shown: GameTree): void {
    const edit = (assign: Assign): Place => {
      assign(this.#file, 'games', games);
      return startOf(shown);
    };
    this.#arrive(this.#history.record(this.#place, edit));
  }

  #addChild(assign: Assign, move?: Move): TreeNode {
    const child: TreeNode = { parent: this.node, children: [], move };
    assign(this.node, 'children', [...this.node.children, child]);
    return child;
  }

  #set<Key extends keyof TreeNode>(key: Key, value: TreeNode[Key], topic?: string): void {
    this.#edit((assign) => assign(this.node, key, value), topic);
  }

  /** `change` may return the node to go to. */
  #edit(change: (assign: Assign) => TreeNode | void, topic?: string): void {
    const { tree, node } = this;
    const edit = (assign: Assign): Place => ({ tree, node: change(assign) ?? node });
    this.#arrive(this.#history.record(this.#place, edit, topic));
  }

  #arrive(place?: Place): void {
    if (!place) return;
    this.#place = place;
    this.#known = {};
    this.revision++;
  }
}
