// What the reader can take away: the game as a file, and the board as a picture.
import { GameError } from '../../core/errors.js';
import { sizeOfArea } from '../../core/gomoku/area.js';
import { wording } from '../../core/gomoku/errors.js';
import type { Omission, SavedFile } from '../../core/gomoku/formats/index.js';
import { type GameSource, nodeOfGame, saveSource } from '../../core/gomoku/game-source.js';
import type { Gomoku } from '../../core/gomoku/gomoku.js';
import type { Area } from '../../core/gomoku/tree/index.js';
import type { Session } from '../../core/session/session.js';
import { download } from '../browser/player-files.js';
import { createContext } from '../canvas/drawing.js';
import { readTheme } from '../canvas/measure.js';
import type { LanguageController } from '../controllers/language-controller.js';
import type { NoticeController } from '../controllers/notice-controller.js';
import type { GomokuKey } from './catalog.js';
import type { Display } from './display.js';
import { createPainter, type GomokuLook } from './painter.js';
import type { PlaceController } from './place-controller.js';
import type { GomokuScene } from './scene.js';

/** The longer side of a picture, whatever the size of the screen. It prints at 10 cm. */
const PICTURE_PIXELS = 1280;

function omissionsText(omissions: Omission[], language: LanguageController<GomokuKey>): string {
  const names = omissions.map((code) => language.explain(new GameError(wording(code))));
  return names.join(/^(zh|ja)/i.test(language.tag) ? '、' : ', ');
}

/** A PNG of a scene, in the colours of this frame. */
async function pictureOf(
  frame: HTMLElement,
  scene: GomokuScene,
  look: GomokuLook & { view: Area },
): Promise<Blob> {
  const { columns, rows } = sizeOfArea(look.view);
  const cell = Math.round(PICTURE_PIXELS / (Math.max(columns, rows) + 1));
  const back = createContext((columns + 1) * cell, (rows + 1) * cell);
  const front = createContext(back.canvas.width, back.canvas.height);
  const layers = { back: back.canvas, front: front.canvas };
  createPainter({ layers, ...readTheme(frame) }, look)(scene, { now: 0, mayAnimate: false });
  back.resetTransform();
  back.drawImage(front.canvas, 0, 0);
  try {
    return (await new Promise<Blob | null>((resolve) => back.canvas.toBlob(resolve)))!;
  } catch (error) {
    // A texture from another origin may be shown, but not saved.
    if (!look.picture) throw error;
    return pictureOf(frame, scene, { ...look, picture: undefined });
  }
}

export interface SaverOptions {
  session: Session<Gomoku>;
  place: PlaceController;
  display: Display;
  language: LanguageController<GomokuKey>;
  notices: NoticeController;
  /** The file that the game is from, whether or not the reader may see it. */
  file(): GameSource | undefined;
  frame(): HTMLElement;
  onError(error: Error): void;
}

export class Saver {
  readonly #options: SaverOptions;

  constructor(options: SaverOptions) {
    this.#options = options;
  }

  /** A format of one line gets the line that a diagram is on, or else the game in play. */
  fileAs(format: string): SavedFile {
    const { session, place, file } = this.#options;
    const source = file() ?? place.source;
    const end = session.isReadOnly ? place.cursor.end : nodeOfGame(source, session.game);
    return saveSource(source, end, format);
  }

  download(format: string): void {
    const { language, notices, onError } = this.#options;
    try {
      const { text, leftOut } = this.fileAs(format);
      download(`gomoku.${format}`, text);
      if (!leftOut.length) return;
      const things = (): string => omissionsText(leftOut, language);
      notices.show({ text: () => language.say('leftOut', { things: things() }) });
    } catch (error) {
      onError(error as Error);
    }
  }

  async downloadPicture(): Promise<void> {
    const { display, frame } = this.#options;
    download('gomoku.png', await pictureOf(frame(), display.stillScene, display.paintersLook));
  }
}
