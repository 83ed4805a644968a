import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Board } from '../../core/gomoku/modes/board.js';
import { listSteps } from '../../core/gomoku/move-list.js';
import type { TreeNode } from '../../core/gomoku/tree/index.js';
import { findPart } from '../browser/parts.js';
import { reservedBars, USUAL_BARS } from './reserved-bars.js';
import type { MoveListView, NotesView } from './views/notes.js';

/** A longer comment is shown a part at a time, as laying it all out would hold the page. */
const PAGE_LENGTH = 8000;
/** What a row of the move list has above and below its buttons, together. */
const ROW_MARGIN_PIXELS = 4;

/** Where a part of a text begins, which is never inside a character. */
function pageStart(text: string, page: number): number {
  const start = page * PAGE_LENGTH;
  return text.codePointAt(start - 1)! > 0xffff ? start + 1 : start;
}

const overflows = (box: HTMLElement | null): boolean =>
  box !== null && (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth);

/** Brings the reader's move into view, with what follows it, without scrolling the page. */
function scrollToCurrent(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>('[aria-current]');
  const { offsetLeft = 0, offsetTop = 0, offsetHeight = 0 } = current ?? {};
  const rowHeight = offsetHeight + ROW_MARGIN_PIXELS;
  const firstRow = Math.floor((offsetTop - list.clientHeight / 3) / rowHeight);
  list.scroll({ left: offsetLeft - list.clientWidth / 4, top: firstRow * rowHeight });
}

/** The state of the panel of moves and comments: how large it is, and what it is scrolled to. */
export class NotesController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #board: Board;
  #isUnfolded = false;
  #isExpanded = false;
  #hasMoreMoves = false;
  #isCut = false;
  #node?: TreeNode;
  #page = 0;
  #isScrollDue = false;

  constructor(host: ReactiveControllerHost & Element, board: Board) {
    this.#host = host;
    this.#board = board;
    host.addController(this);
    board.host.session.subscribe(({ type }) => {
      this.#isUnfolded ||= type === 'move' || type === 'undo';
    });
  }

  /** The author's notes would push down a page that has reserved no room, so they wait for the reader. */
  get isFolded(): boolean {
    const { source, replay, mode } = this.#board;
    const hasNotes = Boolean(source?.hasBranches || source?.hasComments);
    if (!hasNotes || this.#isUnfolded || replay.isOpen || !mode.origin.isAuthors) return false;
    return reservedBars(this.#host) === USUAL_BARS;
  }

  readonly unfold = (): void => {
    this.#isUnfolded = true;
    this.#refresh();
  };

  /** Nothing where there is nothing to show. */
  view(): Omit<NotesView, 'say'> | undefined {
    const { replay, source, mode } = this.#board;
    const { hasBranches = false, hasComments = mode.expectsComments } = source ?? {};
    if ((!hasBranches && !hasComments) || this.isFolded) return undefined;
    const { cursor, shown } = replay;
    if (cursor.node !== this.#node) {
      this.#node = cursor.node;
      this.#page = 0;
      this.#isScrollDue = true;
    }
    const { comment } = shown;
    const pageEnd = pageStart(comment, this.#page + 1);
    const page = comment.slice(pageStart(comment, this.#page), pageEnd);
    return {
      moves: hasBranches ? this.#moveList : undefined,
      comment: hasComments ? page : undefined,
      readOn: comment.length > pageEnd ? this.#readOn : undefined,
      isExpanded: this.#isExpanded,
      isCut: this.#isCut,
      toggle: this.#isExpanded || this.#isCut || this.#hasMoreMoves ? this.#toggle : undefined,
    };
  }

  hostUpdated(): void {
    if (!this.#node || !this.#board.host.isNearScreen()) return;
    const list = findPart(this.#host, 'moves');
    const comment = findPart(this.#host, 'comment');
    if (this.#isScrollDue) {
      this.#isScrollDue = false;
      comment?.scroll({ top: 0 });
      if (list) scrollToCurrent(list);
    }
    if (overflows(list) === this.#hasMoreMoves && overflows(comment) === this.#isCut) return;
    this.#hasMoreMoves = overflows(list);
    this.#isCut = overflows(comment);
    queueMicrotask(() => this.#host.requestUpdate());
  }

  get #moveList(): MoveListView {
    const { replay } = this.#board;
    const { cursor } = replay;
    const isAway = replay.isOpen && !cursor.isTrying && !cursor.isOnMainLine;
    return {
      size: replay.shown.size,
      steps: listSteps(cursor),
      current: cursor.node,
      goTo: (node) => replay.goTo(node),
      toMainLine: isAway ? () => replay.move(() => cursor.toMainLine()) : undefined,
    };
  }

  readonly #readOn = (): void => {
    this.#page++;
    this.#refresh();
  };

  readonly #toggle = (): void => {
    this.#isExpanded = !this.#isExpanded;
    this.#refresh();
  };

  #refresh(): void {
    this.#isScrollDue = true;
    this.#host.requestUpdate();
  }
}
