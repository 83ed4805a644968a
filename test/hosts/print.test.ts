// Real PDFs, read back with Poppler.
import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { canvasPixels, easyGame, findDeep, findPainted } from '../support/host.js';
import { eventually, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

const DIAGRAMS = 8;
const diagram = (number) =>
  `<gomoku-board readonly width="400" style="--parlor-board:#00c000"
    position="(;SZ[9];B[ee];W[fd]C[${'A long comment. '.repeat(30)}End ${number}.])"></gomoku-board>`;

const EMPTY_BOARD = '<gomoku-board width="400" style="--parlor-board:#00c000"></gomoku-board>';

const poppler = (program, ...args) => execFileSync(program, args, { maxBuffer: 1e8 });

/** The heights of the green boards on a page, at one pixel for four of CSS. */
function boardHeights(pdf: string, page: number): number[] {
  const image = poppler('pdftoppm', '-r', '24', '-f', `${page}`, '-l', `${page}`, pdf);
  const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(image.toString('latin1', 0, 20));
  const isGreen = (at) => image[at + 1] - Math.max(image[at], image[at + 2]) > 60;
  const pixelsOf = (y) =>
    Array.from({ length: +width }, (_, x) => header.length + 3 * (y * +width + x));
  const rows = Array.from({ length: +height }, (_, y) => pixelsOf(y).filter(isGreen).length > 10);
  return (rows.map(Number).join('').match(/1+/g) ?? []).map((run) => run.length);
}

it('prints every diagram whole, with its comment and no buttons, and gives the memory back', async () => {
  const diagrams = Array.from({ length: DIAGRAMS }, (_, index) => diagram(index)).join('');
  const { page } = await hosts.open(
    `${easyGame('snake-game', 'width="300"')}${EMPTY_BOARD}${diagrams}`,
  );
  await findPainted(page, 'gomoku-board');
  const last = await page.$('gomoku-board:last-of-type');
  await findDeep(last, '>>> [part=comment]');
  const pdf = await hosts.file('page.pdf', await page.pdf({ format: 'a4' }));

  const text = poppler('pdftotext', pdf, '-').toString();
  expect(text.match(/End\s\d/g)).toHaveLength(DIAGRAMS);
  expect(text).not.toMatch(/^Start$/m);
  const pages = text.split('\f').slice(0, -1);
  const heights = pages.flatMap((_, index) => boardHeights(pdf, index + 1));
  expect(heights.filter((height) => Math.abs(height - 100) <= 2)).toHaveLength(DIAGRAMS + 1);
  await eventually(() => canvasPixels(last)).toBe(0);
});
