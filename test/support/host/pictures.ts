// Pictures to give to a game, and the colours that then reach the screen.
import { inflateSync } from 'node:zlib';
import type { Browser, Page } from 'puppeteer-core';
import { cellCentre, type Cell, type GameHandle } from './board.js';

export const BANDS = { red: '#e00000', green: '#00c000', blue: '#0000e0' };

interface Picture {
  width: number;
  height: number;
  type?: 'png' | 'jpeg' | 'webp';
  /** Colours of equal bands, from left to right. */
  bands?: string[];
  /** Adds fine detail, so that it takes as long to decode as a photo. */
  isGrainy?: boolean;
}

export async function makePicture(browser: Browser, picture: Picture): Promise<Buffer> {
  const page = await browser.newPage();
  const url = await page.evaluate(
    ({ width, height, type, bands, isGrainy }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d')!;
      bands.forEach((color, index) => {
        context.fillStyle = color;
        context.fillRect((index * width) / bands.length, 0, width / bands.length, height);
      });
      if (isGrainy) {
        const grain = new OffscreenCanvas(127, 127);
        const noise = crypto.getRandomValues(new Uint8ClampedArray(127 * 127 * 4));
        grain.getContext('2d')!.putImageData(new ImageData(noise, 127), 0, 0);
        context.globalAlpha = 0.15;
        context.fillStyle = context.createPattern(grain, 'repeat')!;
        context.fillRect(0, 0, width, height);
      }
      return canvas.toDataURL(`image/${type}`);
    },
    { type: 'png', bands: Object.values(BANDS), isGrainy: false, ...picture },
  );
  await page.close();
  return Buffer.from(url.split(',')[1], 'base64');
}

/** The same JPEG, marked as a phone does: to be turned a quarter clockwise. */
export function withExifTurn(jpeg: Buffer): Buffer {
  const [app1, exif, tiff] = ['ffe10022', '457869660000', '4d4d002a00000008'];
  const orientation6 = '0001' + '011200030000000100060000' + '00000000';
  const segment = Buffer.from(app1 + exif + tiff + orientation6, 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}

/** Red, green and blue on the screen at a cell's centre. A cell may have fractions. */
export async function colorAt(game: GameHandle, cell: Cell): Promise<number[]> {
  const page = game.frame.page();
  const { x, y } = await cellCentre(game, cell);
  const [left, top] = await page.evaluate(() => [scrollX, scrollY]);
  const clip = { x: Math.floor(x + left), y: Math.floor(y + top), width: 1, height: 1 };
  const png = Buffer.from(await page.screenshot({ clip, captureBeyondViewport: false }));
  const chunks = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    const isData = png.toString('latin1', at + 4, at + 8) === 'IDAT';
    if (isData) chunks.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  // No PNG filter changes the first pixel.
  return [...inflateSync(Buffer.concat(chunks)).subarray(1, 4)];
}

/** `red`, `green` or `blue` where one clearly leads; else the three numbers. */
export async function hueAt(game: GameHandle, cell: Cell): Promise<string> {
  const color = await colorAt(game, cell);
  const [most, next] = color.toSorted((one, other) => other - one);
  return most - next > 100 ? Object.keys(BANDS)[color.indexOf(most)] : color.join();
}

/** The most that a channel of any pixel differs between two PNGs; infinite if their sizes do. */
export async function greatestDifference(page: Page, pngs: Uint8Array[]): Promise<number> {
  const files = pngs.map((png) => [...png]);
  const difference = await page.evaluate(async (files) => {
    const images = [];
    for (const bytes of files) {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
      context.drawImage(bitmap, 0, 0);
      images.push(context.getImageData(0, 0, bitmap.width, bitmap.height));
    }
    const [one, other] = images;
    if (one.width !== other.width || one.height !== other.height) return null;
    return one.data.reduce(
      (most, value, at) => Math.max(most, Math.abs(value - other.data[at])),
      0,
    );
  }, files);
  return difference ?? Infinity;
}
