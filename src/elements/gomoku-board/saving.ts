// What the reader can take away: the game as a file, and the board as a picture.
import { GameError } from '../../core/errors.js';
import { sizeOfArea } from '../../core/gomoku/area.js';
import { wording } from '../../core/gomoku/errors.js';
import type { Omission } from '../../core/gomoku/formats/index.js';
import type { Mode } from '../../core/gomoku/modes/board.js';
import type { Area } from '../../core/gomoku/tree/index.js';
import type { Messenger } from '../base/messenger.js';
import { download } from '../browser/player-files.js';
import { finishInSlices } from '../browser/slices.js';
import { createContext } from '../canvas/drawing.js';
import { readTheme } from '../canvas/measure.js';
import type { LanguageController } from '../controllers/language-controller.js';
import type { GomokuKey } from './catalog.js';
import type { Display } from './display.js';
import { createPainter, type GomokuLook } from './painter.js';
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

/** Tells the reader what the format leaves out, or why it cannot hold the game. */
export async function downloadGame(
  mode: Mode,
  format: string,
  messenger: Messenger<GomokuKey>,
): Promise<void> {
  const { language, notices, say } = messenger;
  notices.clear();
  try {
    const { text, leftOut } = await finishInSlices(mode.toFile(format));
    download(`gomoku.${format}`, text);
    if (!leftOut.length) return;
    notices.show({ text: () => say('leftOut', { things: omissionsText(leftOut, language) }) });
  } catch (error) {
    messenger.complain('cannotSave', error as Error);
  }
}

export async function downloadPicture(frame: HTMLElement, display: Display): Promise<void> {
  download('gomoku.png', await pictureOf(frame, display.stillScene, display.paintersLook));
}
