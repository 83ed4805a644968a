import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { mainLine, playLine, readGameFile } from '../../src/core/gomoku/formats/index.js';
import type { Cell } from '../../src/core/grid.js';
import { square } from '../../src/core/settings.js';
import { readFileText } from '../../src/elements/browser/file-text.js';
import { dataPath, hasData, readData } from '../support/data.js';

const ENCODINGS: Record<string, (text: string) => Uint8Array> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16LE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
  'UTF-16BE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

const read = (text: string) => readGameFile(text, square(15));
const decode = (bytes: Uint8Array) => readFileText(new Blob([bytes]));

describe('readFileText', () => {
  it.each(Object.keys(ENCODINGS))('reads %s', async (encoding) => {
    for (const text of ['(;CA[gb2312]C[\u5929\u4e00])', '\u201ch8\u201d', '']) {
      expect(await decode(ENCODINGS[encoding](text))).toBe(text);
    }
  });

  it('reads GB18030, where half a character can look like a backslash or a bracket', async () => {
    const bytes = Buffer.from('(;CA[UTF-8]C[\xcc\xec\x81\x5d\x81\x5c];B[hh])', 'latin1');
    const { root } = read(await decode(bytes));
    expect([root.comment, root.children.length]).toEqual(['\u5929\u4e5a\u4e57', 1]);
  });

  it('does not take a stray zero for UTF-16', async () => {
    expect(await decode(Buffer.from('(;GM[4]C[a\0b])'))).toBe('(;GM[4]C[a\0b])');
  });
});

describe('readFileText, given a record', () => {
  it.each(Object.keys(ENCODINGS))('reads %s', async (encoding) => {
    const text = '1.snake-game.size_20x15.seed_~5929~4e00.a1-B\r\n';
    expect(await readFileText(new Blob([ENCODINGS[encoding](text)]))).toBe(text);
  });
});

interface Expected {
  size: number;
  moves: number;
  first: number[] | null;
  last: number[] | null;
  five: string | null;
  setupStones?: number;
  encoding?: string;
}

function summaryOf(text: string): Expected {
  const { options, root } = read(text);
  const line = mainLine(root);
  const game = playLine({ rules: 'freestyle', ...options }, line);
  const pairOf = (cell?: Cell) => (cell ? [cell.x, cell.y] : null);
  return {
    size: game.rows,
    moves: game.moves,
    first: pairOf(line[0]?.move),
    last: pairOf(line.at(-1)?.move),
    five: game.winner,
    setupStones: game.stones.length - game.moves,
  };
}

describe.skipIf(!hasData)('real files', () => {
  const files: Record<string, Expected> = hasData
    ? JSON.parse(readData('games/expected.json'))
    : {};

  it.each(Object.keys(files))(
    '%s, however it is saved',
    async (name) => {
      const { size, moves, first, last, five, setupStones = 0 } = files[name];
      const bytes = readFileSync(dataPath(`games/${name}`));
      const text = await decode(bytes);
      expect(text).toBe(new TextDecoder(files[name].encoding).decode(bytes));
      for (const encode of Object.values(ENCODINGS)) expect(await decode(encode(text))).toBe(text);
      const spaced = text.replace(/[,;(]/g, ' $&\t');
      const relined = ['\n', '\r', '\r\n', ' \n\n '].map(
        (end) => end + text.replace(/\r?\n/g, end),
      );
      for (const variant of [text, spaced, ...relined]) {
        expect(summaryOf(variant)).toEqual({ size, moves, first, last, five, setupStones });
      }
    },
    30_000,
  );
});
