import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { listSteps } from '../../core/gomoku/move-list.js';
import type { TreeNode } from '../../core/gomoku/tree/index.js';
import type { MoveListView, NotesView } from './notes.js';
import type { PlaceController } from './place-controller.js';

/** A longer comment is shown a part at a time, as laying it all out would hold the page. */
const PAGE_LENGTH = 8000;
/** The height of a row of the move list. */
const ROW_PIXELS = 32;

export interface NotesOptions {
  place: PlaceController;
  findPart(name: string): HTMLElement | null;
  isNear(): boolean;
}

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
  const { offsetLeft = 0, offsetTop = 0 } = current ?? {};
  const firstRow = Math.floor((offsetTop - list.clientHeight / 3) / ROW_PIXELS);
  list.scrollTo({ left: offsetLeft - list.clientWidth / 4, top: firstRow * ROW_PIXELS });
}

/** The state of the panel of moves and comments: how large it is, and what it is scrolled to. */
export class NotesController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #options: NotesOptions;
  #isExpanded = false;
  #hasMoreMoves = false;
  #isCut = false;
  #node?: TreeNode;
  #page = 0;
  #isScrollDue = false;

  constructor(host: ReactiveControllerHost, options: NotesOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** Nothing where there is nothing to show. */
  view(wanted: { hasMoves: boolean; hasComments: boolean }): Omit<NotesView, 'say'> | undefined {
    if (!wanted.hasMoves && !wanted.hasComments) return undefined;
    const { cursor, shown } = this.#options.place;
    if (cursor.node !== this.#node) {
      this.#node = cursor.node;
      this.#page = 0;
      this.#isScrollDue = true;
    }
    const { comment } = shown;
    const pageEnd = pageStart(comment, this.#page + 1);
    const page = comment.slice(pageStart(comment, this.#page), pageEnd);
    return {
      moves: wanted.hasMoves ? this.#moveList : undefined,
      comment: wanted.hasComments ? page : undefined,
      readOn: comment.length > pageEnd ? this.#readOn : undefined,
      isExpanded: this.#isExpanded,
      isCut: this.#isCut,
      toggle: this.#isExpanded || this.#isCut || this.#hasMoreMoves ? this.#toggle : undefined,
    };
  }

  hostUpdated(): void {
    const { findPart, isNear } = this.#options;
    if (!this.#node || !isNear()) return;
    const list = findPart('moves');
    const comment = findPart('comment');
    if (this.#isScrollDue) {
      this.#isScrollDue = false;
      comment?.scrollTo({ top: 0 });
      if (list) scrollToCurrent(list);
    }
    if (overflows(list) === this.#hasMoreMoves && overflows(comment) === this.#isCut) return;
    this.#hasMoreMoves = overflows(list);
    this.#isCut = overflows(comment);
    queueMicrotask(() => this.#host.requestUpdate());
  }

  get #moveList(): MoveListView {
    const { place } = this.#options;
    const { cursor } = place;
    const isAway = place.isOpen && !cursor.isTrying && !cursor.isOnMainLine;
    return {
      size: place.shown.size,
      steps: listSteps(cursor),
      current: cursor.node,
      goTo: (node) => place.goTo(node),
      toMainLine: isAway ? () => place.move(() => cursor.toMainLine()) : undefined,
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
