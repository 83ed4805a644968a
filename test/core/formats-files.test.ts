import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { decodeFile } from '../../src/core/gomoku/formats/encoding.js';
import { readGames, writeGames } from '../../src/core/gomoku/formats/index.js';
import {
  endOf,
  judgeLine,
  nodesFrom,
  pathTo,
  positionAt,
} from '../../src/core/gomoku/tree/index.js';
import type { Cell } from '../../src/core/grid.js';
import { readFileText as readWith } from '../../src/elements/browser/file-text.js';
import { dataPath, hasData, readData } from '../support/data.js';
import { BOARD, contentOf, open, read, renLib } from '../support/game-trees.js';

const readFileText = (file) => readWith(file, decodeFile);

const ENCODINGS: Record<string, (text: string) => Uint8Array> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16LE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
  'UTF-16BE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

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

  it.each([
    ['CA[ISO-8859-1]PB[Ren\xe9]', 'Ren\xe9'],
    ['CA[Big5]PB[\xa4\xd1]', '\u5929'],
    ['CA[nonsense]PB[\xcc\xec]', '\u5929'],
    ['CA[UTF-16]PB[\xcc\xec]', '\u5929'],
  ])('goes by the label in %j, which is not UTF-8', async (properties, black) => {
    const { info, size } = read(
      await decode(Buffer.from(`(;${properties}SZ[19];B[jj])`, 'latin1')),
    );
    expect([info.black, size.rows]).toEqual([black, 19]);
  });

  it('keeps every byte of a RenLib file', async () => {
    const file = renLib(String.fromCharCode(...Array(256).keys()));
    expect(await decode(Buffer.from(file, 'latin1'))).toBe(file);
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
  const game = open(text);
  const line = game.stones.slice(game.stones.length - game.moves);
  const pairOf = (cell?: Cell) => (cell ? [cell.x, cell.y] : null);
  return {
    size: game.rows,
    moves: game.moves,
    first: pairOf(line[0]),
    last: pairOf(line.at(-1)),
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

describe.skipIf(!hasData)('more real files', () => {
  const files = hasData ? JSON.parse(readData('more/expected.json')) : {};
  const textOf = (path: string) => decode(readFileSync(dataPath(path)));

  it.each(Object.keys(files))('%s has its main line and its tree', async (name) => {
    const { main, tree: counts } = files[name];
    const tree = read(await textOf(`more/${name}`));
    const moves = pathTo(endOf(tree.root)).flatMap(({ move }) => move ?? []);
    expect(moves.map(({ point }) => (point ? [point.x, point.y] : null))).toEqual(main);
    if (!counts) return;
    const nodes = [...nodesFrom(tree.root)];
    expect(nodes.filter(({ move }) => move)).toHaveLength(counts.nodes);
    expect(nodes.filter(({ children }) => !children.length)).toHaveLength(counts.leaves);
    expect(nodes.filter(({ comment }) => comment)).toHaveLength(counts.comments);
  });

  it('shows all of a game under rules that we lack, and plays it as far as ours go', async () => {
    const tree = read(await textOf('more/caro24-draw.psq'));
    const end = endOf(tree.root);
    expect([tree.rulesName, positionAt(tree, end).stones.length]).toEqual(['caro', 225]);
    expect(judgeLine(tree, end).fault!.message).toMatch(/^Move 129: .* after the end/);
  });

  const paths = (hasData ? ['games', 'more'] : [])
    .flatMap((folder) => readdirSync(dataPath(folder)).map((name) => `${folder}/${name}`))
    .filter((path) => !path.endsWith('.json'));

  it.each(paths)(
    '%s loses nothing as SGF',
    async (path) => {
      const text = await textOf(path);
      const file = readGames(text, BOARD);
      const saved = writeGames(file, 'sgf');
      expect(saved.leftOut).toEqual([]);
      expect(readGames(saved.text, BOARD).games.map(contentOf)).toEqual(file.games.map(contentOf));
      if (!path.endsWith('.sgf')) return;
      // Told without the reader: every name that has a value is still there.
      const namesIn = (sgf: string) => sgf.match(/(?<=[;\]]\s*)[A-Z\d]+(?=\[[^\]\s])/g)!;
      expect(namesIn(saved.text)).toEqual(expect.arrayContaining([...new Set(namesIn(text))]));
    },
    30_000,
  );
});
