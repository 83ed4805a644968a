import type { Cell } from '../../grid.js';
import type { Search } from '../../search.js';
import { freshProgress, writeRecord } from '../../session/record.js';
import { tidy } from '../../settings.js';
import type { Carried } from '../carried.js';
import type { SavedFile } from '../formats/index.js';
import { Gomoku } from '../gomoku.js';
import { saveSource } from '../save.js';
import { endOf, judgeLine } from '../tree/index.js';
import { BoardMode } from './mode.js';

const CONTROLS = ['save', 'picture', 'numbers', 'review', 'analysis'];

/** A game to read. Its replay is always open, and under `explore` moves can be tried in it. */
export class DiagramMode extends BoardMode {
  readonly allowsMoves = false;

  get isExplorable(): boolean {
    return this.replay.isOpen && this.host.isOn('explore');
  }

  get takesStone(): boolean {
    return this.isExplorable && !this.replay.shown.result;
  }

  get takesPointer(): boolean {
    return this.isExplorable;
  }

  get pointsToShow(): Cell[] {
    return [];
  }

  /** The reader's line, as far as the rules can follow it. */
  get gameToReview(): Gomoku {
    const { source, cursor } = this.replay;
    return judgeLine(source.tree, cursor.end, source.options).game;
  }

  offers(control: string): boolean {
    return CONTROLS.includes(control);
  }

  play(point: Cell): boolean {
    const { replay } = this;
    if (!this.isExplorable || !this.checkPoint(replay.gameAt(replay.cursor.node), point)) {
      return false;
    }
    const stone = { ...point, color: replay.shown.turn };
    replay.move((cursor) => cursor.tryLine([stone]));
    return true;
  }

  undo(): boolean {
    const { isTrying, at } = this.replay.cursor;
    if (isTrying) this.replay.seek(at - 1);
    return isTrying;
  }

  async hint(): Promise<null> {
    return null;
  }

  toRecord(): string {
    return writeRecord(Gomoku, freshProgress(this.replay.gameAt(this.replay.cursor.end)));
  }

  /** Reading a variation does not make it the main line, and a review adds nothing to the file. */
  toFile(format: string): Search<SavedFile> {
    const { source: shown, cursor } = this.replay;
    const own = this.source ?? shown;
    if (own !== shown && tidy(format) === 'sgf')
      return saveSource(own, endOf(own.tree.root), format);
    return saveSource(shown, cursor.end, format, { isMainLine: false });
  }

  leave(): Carried {
    return {};
  }

  onNewGame(): void {
    if (!this.awaited) this.replay.goTo(this.origin.opensAt ?? endOf(this.replay.source.tree.root));
  }
}
