import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { decodeFile, inUtf8 } from '../../src/core/gomoku/formats/encoding.js';
import { readGames, writeGames } from '../../src/core/gomoku/formats/index.js';
import {
  endOf,
  judgeLine,
  nodesFrom,
  pathTo,
  positionAt,
} from '../../src/core/gomoku/tree/index.js';
import type { Cell } from '../../src/core/grid.js';
import { decodeText } from '../../src/core/text-encoding.js';
import { dataPath, hasData, readData } from '../support/data.js';
import { BOARD, contentOf, open, read, renLib } from '../support/game-trees.js';

const ENCODINGS: Record<string, (text: string) => Uint8Array> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

const decode = (bytes: Uint8Array, encoding?: string) => decodeFile(bytes, encoding).text;
const latin1 = (text: string) => Buffer.from(text, 'latin1');

describe('decodeFile', () => {
  it.each(Object.keys(ENCODINGS))('reads %s, whatever else is named', (encoding) => {
    for (const text of ['(;CA[gb2312]C[\u5929\u4e00])', '\u201ch8\u201d', '']) {
      expect(decodeFile(ENCODINGS[encoding](text), 'big5')).toEqual({ text, isAssumed: false });
    }
  });

  it('takes ISO-8859-1 where nothing is named, says so, and loses no move', () => {
    const { text, isAssumed } = decodeFile(latin1('(;PB[Ren\xe9]SZ[19];B[hh]C[jou\xe9];W[ig])'));
    expect([isAssumed, read(text).info.black]).toEqual([true, 'Ren\xe9']);
    expect(open(text)).toMatchObject({ rows: 19, moves: 2 });
  });

  it.each([
    ['gb18030', '\xcc\xec\x81\x5d\x81\x5c', '\u5929\u4e5a\u4e57'],
    ['shift_jis', '\x95\x5c', '\u8868'],
    ['big5', '\xa4\xd1', '\u5929'],
    ['euc-kr', '\xc8\xe6', '\ud751'],
    ['windows-1251', '\xf5\xee\xe4', '\u0445\u043e\u0434'],
  ])('reads %s when it is given, also in RenLib', (encoding, bytes, comment) => {
    const sgf = latin1(`(;CA[koi8-r];B[hh]C[${bytes}];W[ig])`);
    const lib = latin1(renLib(`\x78\x08${bytes}${bytes.length % 2 ? '\0' : '\0\0'}\x69\x40`));
    for (const file of [sgf, lib]) {
      const [move] = read(decode(file, encoding)).root.children;
      expect([move.comment, move.children.length]).toEqual([comment, 1]);
    }
    expect(decodeFile(lib).isAssumed).toBe(true);
  });

  it.each([
    ['CA[ISO-8859-1]PB[Ren\xe9]', 'Ren\xe9', false],
    ['CA[Big5]PB[\xa4\xd1]', '\u5929', false],
    ['CA[nonsense]PB[\xcc\xec]', '\xcc\xec', true],
    ['CA[UTF-8]PB[\xcc\xec]', '\xcc\xec', true],
    ['CA[UTF-16]PB[\xcc\xec]', '\xcc\xec', true],
  ])('goes by the label in %j, if it can be true', (properties, black, isAssumed) => {
    const file = decodeFile(latin1(`(;${properties}SZ[19];B[jj])`));
    expect([read(file.text).info.black, file.isAssumed]).toEqual([black, isAssumed]);
  });

  it('reads UTF-16 without a mark only when it is given', () => {
    const bytes = Buffer.from('(;B[hh])', 'utf16le');
    expect(() => read(decode(bytes))).toThrow('not a file');
    expect(decode(bytes, 'utf-16le')).toBe('(;B[hh])');
  });
});

describe('inUtf8', () => {
  it('rewrites a file whose encoding is named, and leaves any other as it is', () => {
    const [named, bare] = [latin1('(;CA[gbk]C[\xcc\xec])'), latin1('(;C[\xcc\xec])')];
    expect(Buffer.from(inUtf8(named)).toString()).toBe('(;CA[UTF-8]C[\u5929])');
    expect(Buffer.from(inUtf8(bare, 'gbk')).toString()).toBe('(;C[\u5929])');
    expect(inUtf8(bare)).toBe(bare);
    const lib = inUtf8(latin1(renLib('\x78\x48\xcc\xec\0\0')), 'gbk');
    expect(read(decode(lib)).root.children[0].comment).toBe('\u5929');
  });
});

describe('decodeText', () => {
  it.each(Object.keys(ENCODINGS))('reads a record in %s', (encoding) => {
    const text = '1.snake-game.size_20x15.seed_~5929~4e00.a1-B\r\n';
    expect(decodeText(ENCODINGS[encoding](text))).toBe(text);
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
    (name) => {
      const { size, moves, first, last, five, setupStones = 0 } = files[name];
      const bytes = readFileSync(dataPath(`games/${name}`));
      const text = decode(bytes, files[name].encoding);
      expect(text).toBe(new TextDecoder(files[name].encoding).decode(bytes));
      for (const encode of Object.values(ENCODINGS)) expect(decode(encode(text))).toBe(text);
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

  it.each(Object.keys(files))('%s has its main line and its tree', (name) => {
    const { main, tree: counts } = files[name];
    const tree = read(textOf(`more/${name}`));
    const moves = pathTo(endOf(tree.root)).flatMap(({ move }) => move ?? []);
    expect(moves.map(({ point }) => (point ? [point.x, point.y] : null))).toEqual(main);
    if (!counts) return;
    const nodes = [...nodesFrom(tree.root)];
    expect(nodes.filter(({ move }) => move)).toHaveLength(counts.nodes);
    expect(nodes.filter(({ children }) => !children.length)).toHaveLength(counts.leaves);
    expect(nodes.filter(({ comment }) => comment)).toHaveLength(counts.comments);
  });

  it('shows all of a game under rules that we lack, and plays it as far as ours go', () => {
    const tree = read(textOf('more/caro24-draw.psq'));
    const end = endOf(tree.root);
    expect([tree.rulesName, positionAt(tree, end).stones.length]).toEqual(['caro', 225]);
    expect(judgeLine(tree, end).fault!.message).toMatch(/^Move 129: .* after the end/);
  });

  const paths = (hasData ? ['games', 'more'] : [])
    .flatMap((folder) => readdirSync(dataPath(folder)).map((name) => `${folder}/${name}`))
    .filter((path) => !path.endsWith('.json'));

  it.each(paths)(
    '%s loses nothing as SGF',
    (path) => {
      const text = textOf(path);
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
