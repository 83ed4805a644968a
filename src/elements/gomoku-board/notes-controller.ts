import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { GameSource } from '../../core/gomoku/game-source.js';
import type { Gomoku } from '../../core/gomoku/gomoku.js';
import { listSteps } from '../../core/gomoku/move-list.js';
import type { TreeNode } from '../../core/gomoku/tree/index.js';
import type { Session } from '../../core/session/session.js';
import type { MoveListView, NotesView } from './notes.js';
import type { PlaceController } from './place-controller.js';

/** A longer comment is shown a part at a time, as laying it all out would hold the page. */
const PAGE_LENGTH = 8000;
/** The height of a row of the move list. */
const ROW_PIXELS = 32;

export interface NotesOptions {
  session: Session<Gomoku>;
  place: PlaceController;
  /** The game's file, if the reader may see it. */
  source(): GameSource | undefined;
  /** Whether to hold the comments' space for a file that is on its way. */
  expectsComments(): boolean;
  /** Whether the panel would push the page down, and so must wait for the reader. */
  lacksRoomForNotes(): boolean;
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
  #isUnfolded = false;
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
    options.session.subscribe(({ type }) => {
      this.#isUnfolded ||= type === 'move' || type === 'undo';
    });
  }

  /** Whether there are notes that do not show until the reader plays, replays or asks. */
  get isFolded(): boolean {
    const { source, place, lacksRoomForNotes } = this.#options;
    const hasNotes = Boolean(source()?.hasBranches || source()?.hasComments);
    return hasNotes && !this.#isUnfolded && !place.isOpen && lacksRoomForNotes();
  }

  readonly unfold = (): void => {
    this.#isUnfolded = true;
    this.#refresh();
  };

  /** Nothing where there is nothing to show. */
  view(): Omit<NotesView, 'say'> | undefined {
    const { place, source, expectsComments } = this.#options;
    const { hasBranches = false, hasComments = expectsComments() } = source() ?? {};
    if ((!hasBranches && !hasComments) || this.isFolded) return undefined;
    const { cursor, shown } = place;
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
