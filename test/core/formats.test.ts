import { describe, expect, it } from 'vitest';
import { readGames, unreadGamesOf, writeGames } from '../../src/core/gomoku/formats/index.js';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { nameOf } from '../../src/core/gomoku/points.js';
import { endOf, positionAt, viewAt } from '../../src/core/gomoku/tree/index.js';
import { MAX_FILE_SIZE } from '../../src/core/settings.js';
import { BOARD, open, outline, read, renLib, write } from '../support/game-trees.js';

const namesIn = (game: Gomoku) => game.stones.map((stone) => nameOf(game, stone)).join(' ');

/** A 5x5 board with black on b5 and white on a3, one number a line. */
const wzq = (...after: number[]) =>
  [0, 0, 1, 0, 0, -1, ...Array(19).fill(0), ...after, ''].join('\r\n');
const psq = (...lines: string[]) => ['Piskvorky 15x15, 11:11, 0', ...lines, ''].join('\r\n');

describe('pos', () => {
  it.each([
    'h8i9j10',
    'H8 I9 J10',
    ' h8, i9,j10.\n',
    '1. h8 2. i9 3. j10',
    '1.h8 i9\r\n2.j10',
    '1) h8; 2) i9; 3) j10',
    'h8-i9 \u2192 j10',
    '\u201ch8\u00a0i9\u200b j10\u201d',
    '\uff28\uff18\uff0c\uff49\uff19\u3001\uff4a\uff11\uff10',
    '\ufeffh8\ti9\tj10',
  ])('reads %j', (text) => {
    expect(open(text).stones).toEqual([
      { x: 7, y: 7, color: 'black' },
      { x: 8, y: 6, color: 'white' },
      { x: 9, y: 5, color: 'black' },
    ]);
  });

  it('counts rows from the bottom of the given board', () => {
    const { size, root } = read('a1', { columns: 9, rows: 19 });
    expect([size.columns, root.children[0].move!.point]).toEqual([9, { x: 0, y: 18 }]);
  });
});

describe('a transcript', () => {
  const playOk = (moves: string) =>
    `[Event "?"]\r\n[Black "Ren\xe9 [x]"]\r\n[White "b"]\r\n[GameType "61,19"]\r\n\r\n${moves}\r\n`;

  it.each([
    ['1. h8 i9 2. j10 g7 1-0', 'B+'],
    ['h8 i9 j10 g7 \xbd-\xbd', 'Draw'],
    ['1. h8 i9 2. j10 white 3. -- g7 0-1', 'W+'],
    ['1. h8 2. i9 3. j10 swap 4. g7 resigns (W+R)', 'W+R'],
    ['Black: A1\nResult: 1-0\nh8i9j10g7 *', 'B+'],
  ])('reads %j', (text, result) => {
    expect([namesIn(open(text)), read(text).info.result]).toEqual(['h8 i9 j10 g7', result]);
  });

  it("takes PlayOK's names and size, and each of its games", () => {
    const { games } = readGames(playOk('1. a19 b19 1-0') + playOk('1. s1'), BOARD);
    expect(games.map(({ info }) => info)).toEqual([
      { black: 'Ren\xe9 [x]', white: 'b', result: 'B+' },
      { black: 'Ren\xe9 [x]', white: 'b' },
    ]);
    expect(games[1].root.children[0].move!.point).toEqual({ x: 18, y: 18 });
  });

  it.each([
    ['white 3. -- g7', 'Ann', 'B+'],
    ['black 3. g7', 'Bo', 'W+'],
    ['g7 3. f6 -- 4. white f5', 'Bo', 'W+'],
  ])(
    'seats PlayOK’s players by the swap in %j, and saves it in SGF’s words',
    (swap, black, result) => {
      const text = `[Date "2020.05.01"]\n[Black "Ann"]\n[White "Bo"]\n\n1. h8 i9 2. j10 ${swap} 1-0`;
      const saved = writeGames(readGames(text, BOARD), 'sgf').text;
      expect(read(saved).info).toMatchObject({ black, result, date: '2020-05-01' });
    },
  );

  it.each(['{[C5]', '{{C5}'])('reads a C5 record that begins %s', (start) => {
    const header = '[A a][B][\u540e\u624b\u80dc][2017.07.29 14:00 Hefei][CCGC]';
    const { info, root } = read(`${start}${header};B(J,10)MARK[1];\n w ( L , 10 )}`);
    expect(outline(root)).toBe('j10 l10');
    expect(info).toEqual({
      black: 'A a',
      white: 'B',
      result: 'W+',
      date: '2017-07-29',
      summary: '2017.07.29 14:00',
      place: 'Hefei',
      event: 'CCGC',
    });
  });

  it('reads several C5 records without fields', () => {
    const { games } = readGames('{C5;B(H,8)}\n{C5;B(A,1);}', BOARD);
    expect(games.map(({ root }) => outline(root))).toEqual(['h8', 'a1']);
  });
});

describe('RenLib', () => {
  it('reads variations, passes and an empty root, and leaves stray bytes', () => {
    const { root, rules } = read(renLib('\0\0\x78\0\x69\x80\0\0\x01\x40\x68\x40\n'));
    expect([outline(root), rules]).toEqual(['h8(i9 pass a15)(h9)', 'renju']);
    expect(endOf(root).move!.color).toBe('white');
  });

  it('ends an old comment at a byte whose high bit is set, and swallows no move', () => {
    const { root } = read(renLib('\x78\x20Goo\xe4\x69\0\x68\x40'));
    expect([outline(root), root.children[0].comment]).toEqual(['h8 i9 h9', 'Good']);
  });

  it('reads a file without a header', () => {
    expect(outline(read('\x78\0\x69\xc0\x68\x40').root)).toBe('h8(i9)(h9)');
  });

  it('shows a label before its move, and a comment after it', () => {
    const { root } = read(renLib('\x78\x09\0\x01T\b\xe5\xa4\xa9\0A\0\x01\xc3\0\x01b\0\x69\x40'));
    expect(outline(root)).toBe('h8 i9');
    expect(root.marks).toEqual([{ x: 7, y: 7, kind: 'label', text: 'A' }]);
    expect(root.children[0]).toMatchObject({ comment: 'T\n\u5929', marks: [{ x: 0, text: 'b' }] });
  });
});

describe('WZQ', () => {
  it('runs down each column, from the top left', () => {
    expect(open(wzq(0)).settings).toMatchObject({
      size: '5x5',
      first: 'black',
      black: 'b5',
      white: 'a3',
    });
  });

  it.each([' ', ',', ', ', '\t', '\r', '\n\n'])('takes %j between numbers', (separator) => {
    expect(read(wzq(1).replaceAll('\r\n', separator))).toEqual(read(wzq(1)));
  });

  it.each([
    ['white when it says so', wzq(1).replace('-1', '0'), 'white'],
    ['white when level', wzq(), 'white'],
    ['black when it has fewer', wzq().replace('0', '1'), 'black'],
    ['white when it has fewer', wzq().replace('0', '-1'), 'white'],
  ])('gives the move to %s', (_, text, turn) => {
    expect(open(text).turn).toBe(turn);
  });

  it('shows a finished board as won', () => {
    const game = open(write(open('a1b1a2b2a3b3a4b4a5'), 'wzq'));
    expect([game.winner, game.line.length]).toEqual(['black', 5]);
  });
});

describe('PSQ', () => {
  it('counts from 1 at the top left, with or without times', () => {
    expect(namesIn(open(psq('1,1,250', '', ' 15 , 2 ', '3\t4\t0.5')))).toBe('a15 o14 c12');
  });

  it('takes columns by rows from the header', () => {
    expect(namesIn(open('Piskvorky 20 x 9\t11:11\t0\n20,9,0'))).toBe('t1');
  });

  it.each([
    [['-1'], undefined],
    [['a24,', '-1,', '1\tRenju,'], 'renju'],
    [['renjusolver.zip', 'b.exe', '0'], undefined],
    [['a.zip', 'b.zip', '-1', '1,Renju'], 'renju'],
    [['a.zip', 'b.zip', '-1', '2,Freestyle15_1'], 'freestyle'],
    [['-1', '1,\u5feb\u68cb'], undefined],
  ])('takes the trailer %j', (trailer, rules) => {
    const tree = read(psq('8,8,0', ...trailer));
    expect([outline(tree.root), tree.rules]).toEqual(['h8', rules]);
  });
});

describe('SGF', () => {
  it.each([
    ['the game number of Go', '(;GM[1]SZ[15];B[hh];W[ig])'],
    ['no size', '(;GM[5];B[hh];W[ig])'],
    ['all moves in one node', '(;GM[4]B[hh]W[ig])'],
    ['a name with a digit', '(;5A[gg][hh];B[hh];W[ig])'],
    ['empty nodes', '(;;B[hh];;W[ig];)'],
    ['text around it', 'Subject: a game (mine)\n(;GM[4];B[hh];W[ig])--- ]'],
    ['a second game', '(;B[hh];W[ig])(;SZ[9];B[aa])'],
    ['white space', '\ufeff\n(\r\n ; B [ hh ]\t;\rW\n[ig] )'],
    ['other spellings', '(;Black[HH];w[ig])'],
    ['passes at the end', '(;B[hh];W[ig];B[];W[tt])'],
    ['brackets in a comment', '(;C[(;B[aa\\])\\\\];B[hh];W[ig])'],
  ])('reads a file with %s', (_, text) => {
    const game = open(text);
    expect([game.settings.size, namesIn(game)]).toEqual(['15x15', 'h8 i9']);
  });

  it('takes tt for a point on a board that has it', () => {
    expect(namesIn(open('(;SZ[20];B[tt])'))).toBe('t1');
  });

  it('reads set-up stones and ranges, wherever the size stands', () => {
    expect(open('(;AB[aa][cb:bc]SZ[7:5];AW[gd:ge])').settings).toMatchObject({
      size: '7x5',
      black: 'a5 b4 b3 c4 c3',
      white: 'g2 g1',
    });
  });

  it.each([
    ['(;)', 'black'],
    ['(;PL[W])', 'white'],
    ['(;PL[B];W[hh])', 'white'],
    ['(;AB[hh])', 'white'],
    ['(;AB[hh]PL[B])', 'black'],
    ['(;AB[hh]AW[ii])', 'black'],
  ])('finds who is first in %s', (text, first) => {
    expect(open(text).settings.first).toBe(first);
  });

  it.each(['Renju', 'RIF', 'Soosyrv-8', 'Taraguchi-10', 'Yamaguchi'])('knows %s', (name) => {
    expect(read(`(;RU[${name}])`).rules).toBe('renju');
  });

  it('leaves the default alone for rules that we lack', () => {
    expect(open('(;RU[Japanese])', { rules: 'standard' }).settings.rules).toBe('standard');
  });

  it('gives comments and labels to their node, wherever they stand in it', () => {
    const { root } = read(
      '(;C[Start]LB[hh:\u5929];C[a\\]b\\\r\nc\r\nd]LB[aa:1:2][zz:off]B[hh];C[More];W[ii])',
    );
    expect(outline(root)).toBe('h8 * i7');
    expect(root).toMatchObject({ comment: 'Start', marks: [{ x: 7, y: 7, text: '\u5929' }] });
    expect(root.children[0]).toMatchObject({
      comment: 'a]bc\nd',
      marks: [{ x: 0, y: 0, kind: 'label', text: '1:2' }],
      properties: new Map([['LB', ['zz:off']]]),
    });
  });

  it('reads marks, arrows, the part to show and game information', () => {
    const { root, info } = read(
      '(;SZ[15]TR[hh]SQ[ii]CR[jj]MA[kk]AR[aa:bb]LN[cc:aa]VW[aa:hh]PB[A]PW[B]RE[B+];B[aa];VW[])',
    );
    expect(root.marks!.map(({ kind, x }) => kind + x).join()).toBe(
      'triangle7,square8,circle9,cross10',
    );
    expect(root.strokes!.map(({ kind, to }) => kind + to.x).join()).toBe('arrow1,line0');
    expect(info).toEqual({ black: 'A', white: 'B', result: 'B+' });
    expect(viewAt(root.children[0])).toEqual({ from: { x: 0, y: 0 }, to: { x: 7, y: 7 } });
    expect(viewAt(endOf(root))).toBeUndefined();
  });

  it("reads Gomoku Quest's opening", () => {
    expect(namesIn(open('(;SZ[15];QPR[hh,hg,jf];QSLB[];QSLW[ig];B[gg])'))).toBe('h8 h9 j10 i9 g9');
  });

  it('reads a game that lacks its first semicolon', () => {
    const { info, root } = read('(PB[Ann];B[hh])');
    expect([info.black, outline(root)]).toEqual(['Ann', 'h8']);
  });

  it.each([
    ['(;B[hh]) and ', '(;B[zz])', '(;B[aa])'],
    ['(;B[hh])', '(;B[ig];W[aa]', '(;SZ[15];B[aa])'],
    ['Black: A\nh8\n', 'Black: B\nh8 h8', '\nBlack: C\na15'],
    ['{C5;B(H,8)}', '{C5;B(H,8);W(H,8)}', '{C5;B(A,15)}'],
    ['(;B[hh])', '(;B[gg])\n;W[ii](;B[jj])(;B[kk]))', '(;B[aa])'],
  ])('sets aside only the broken game in %j%j%j, and saves its text', (...parts) => {
    const file = readGames(parts.join(''), BOARD);
    expect(file.games.map(({ root }) => outline(root))).toEqual(['h8', '', 'a15']);
    expect(unreadGamesOf(file).map(({ number }) => number)).toEqual([2]);
    expect(writeGames(file, 'sgf').text).toContain(parts[1]);
  });

  it('does not let a game that is cut short swallow one that is saved after it', () => {
    const games = [...readGames('(;B[hh])(;B[ig]C[cut', BOARD).games, read('a15')];
    const again = readGames(writeGames({ games }, 'sgf').text, BOARD);
    expect(again.games.map(({ root }) => outline(root))).toEqual(['h8', '', 'a15']);
  });

  it('keeps variations in order, each on its own board', () => {
    const { root } = read('(;B[hh](;W[ig](;B[aa])(;B[bb]))(;W[aa];B[ig]))');
    expect(outline(root)).toBe('h8(i9(a15)(b14))(a15 i9)');
  });

  it.each([
    ['B[hh]', 'h8'],
    ['W[cc]', 'c13'],
    ['B[]', 'pass'],
    ['AB[cc]', '*'],
    ['B[zz]', '*'],
  ])('keeps a variation with %s', (step, name) => {
    const { root } = read(`(;B[hh](;W[ig])(;W[aa];${step}(;W[dd])(;;B[ee]))(;W[bb]))`);
    expect(outline(root)).toBe(`h8(i9)(a15 ${name}(d12)(e11))(b14)`);
  });

  it('names what a variation cannot place', () => {
    const tree = read('(;(;B[hh])(;B[zz]))');
    const node = tree.root.children[1];
    expect([node.unplaced, positionAt(tree, node).stones]).toEqual(['B[zz]', []]);
  });

  it('ends the main line at a first variation without moves, and keeps the others', () => {
    expect(outline(read('(;B[hh](;)(;W[ig]))').root)).toBe('h8(*)(i9)');
  });
});

describe('a broken file', () => {
  it.each([
    [' \n', 'The file is empty'],
    ['WZQ\0\x01\0h8', 'not a file we read'],
    ['\0\x01h8', 'not a file we read'],
    ['<html><script>for(;;)a[0]++</script>', 'not a file we read'],
    ['h8 i9 h8', 'Move 3: "h8" is on a taken point'],
    ['h8 p9', 'Move 2: "p9" is off the board'],
    ['h8 19 j10', 'Move 2: "19" is not valid here'],
    ['h8 i9 jj', 'Move 3: "jj" is not valid here'],
    ['a1b1a2b2a3b3a4b4a5b5', 'Move 10: "b5" is after the end of the game'],
    [wzq().replace('-1', '2'), 'Line 6: "2" is not valid here'],
    [`\n${wzq().replace('-1', 'x')}`, 'Line 7: "x" is not valid here'],
    [wzq(0, 0), '27 numbers make no square board'],
    ['0 0 0 0', 'Size: "2" is not from 5 to 26 a side'],
    ['Piskvorky\n8,8,0', 'Line 1: "piskvorky" is not valid here'],
    ['Piskvorky 30x30, 1:1, 0', 'Size: "30x30"'],
    [psq('8,8,0', 'oops', '9,9,0'), 'Line 3: "oops" is not valid here'],
    [psq('8,8,0', '9,x,0'), 'Line 3: "9,x,0" is not valid here'],
    [psq('8,8,0', 'x,9,0'), 'Line 3: "x,9,0" is not valid here'],
    [psq('8,8,0', '9,,5'), 'Line 3: "9,,5" is not valid here'],
    [psq('8,8,0', '9,'), 'Line 3: "9," is not valid here'],
    [psq('8,8,0', '16,1,0'), 'Line 3: "16,1,0" is off the board'],
    ['(;SZ[4])', 'Size: "4"'],
    ['(;B[hh]\n;W[ig]\n', 'Line 2: the file is cut short'],
    ['(;B[hh]\r;C[open', 'Line 2: "C" is not valid here'],
    ['(;B[hh]\n\n;[ig])', 'Line 3: "[ig]" is not valid here'],
    ['(;B[hh];B[ig])', 'Move 2: "i9" is out of turn'],
    ['(;B[hh];W[pa])', 'Move 2: "W[pa]" is off the board'],
    ['(;B[hh];W[iig])', 'Move 2: "W[iig]" is off the board'],
    ['(;AW[hh];B[hh])', 'Move 1: "B[hh]" is on a taken point'],
    ['(;AB[aa:cc]\nAW[bb])', 'Line 2: "AW[bb]" is on a taken point'],
    ['(;AB[aa:zz])', 'Line 1: "AB[aa:zz]" is off the board'],
    ['(;B[hh]\n;QX[aa])', 'Line 2: "QX[aa]" is a way to place stones that we do not read'],
    ['(;QPR[aa,bb,cc,dd])', 'Line 1: "QPR[aa,bb,cc,dd]" is a way'],
    ['[FEN "x"]\n1. h8', 'Line 1: "[FEN "x"]" is a way'],
    ['h8 1-0 i9', 'Move 2: "i9" is after the end'],
    ['{C5;B(H,8);W(H,8)}', 'Move 2: "h8" is on a taken point'],
    ['{C5;B(H,8);X(H,9)}', 'Move 2: "X(H,9)" is not valid here'],
    ['{C5;B(H,8);\nW(H,9)', 'Line 2: the file is cut short'],
    [renLib('\x78\0\x69'), 'Byte 23: the file is cut short'],
    [renLib('\x78\x41\0\x02'), 'Byte 23: this RenLib extension'],
    [renLib('\x78\0\x78\x40'), 'Move 2: "h8" is on a taken point'],
    [renLib('\x78\0\x10\x40'), 'Move 2: "p15" is off the board'],
  ])('%j gives: %s', (text, message) => {
    expect(() => open(text)).toThrow(message);
  });

  it('is judged by the rules in force', () => {
    const pastSix = 'a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1 h3';
    expect(open(pastSix, { rules: 'standard' }).moves).toBe(12);
    expect(() => open(pastSix)).toThrow('Move 12');
  });
});

describe('writing', () => {
  const game = open('h8 i9');

  it.each([
    ['POS', 'h8i9'],
    [' psq ', 'Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,0\r\n-1\r\n0,freestyle\r\n'],
    ['Sgf', '(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]PL[B];B[hh];W[ig])\n'],
  ])('writes %j', (format, text) => {
    expect(write(game, format)).toBe(text);
  });

  it.each([
    ['(;B[hh])', 'pos', []],
    ['(;RU[renju];B[hh])', 'psq', []],
    ['(;RU[renju]SZ[9];B[aa];W[])', 'pos', ['omittedPasses', 'omittedRules', 'omittedSize']],
    ['(;PB[A]XX[1];B[hh]TR[aa])', 'psq', ['omittedMarks', 'omittedInfo', 'omittedProperties']],
    [
      '(;C[a](;B[hh])(;B[aa]))(;)',
      'wzq',
      ['omittedGames', 'omittedVariations', 'omittedComments', 'omittedOrder'],
    ],
    ['(;PB[A]C[a](;B[hh])(;B[aa]))(;)', 'sgf', []],
    ['(;B[hh])(;B[zz])', 'sgf', []],
  ])('says what %s loses as %s', (text, format, leftOut) => {
    expect(writeGames(readGames(text, BOARD), format).leftOut).toEqual(leftOut);
  });

  it.each(['(;B[hh];W[];B[aa])', '(;B[hh];B[aa])'])('refuses %s as a list of moves', (text) => {
    expect(() => writeGames(readGames(text, BOARD), 'pos')).toThrow('a pass or a move out of turn');
  });

  it('writes WZQ and SGF set-ups', () => {
    const setUp = new Gomoku({ size: 5, black: 'b5', white: 'a3' });
    expect(write(setUp, 'wzq')).toBe(wzq(1));
    expect(write(new Gomoku({ size: '6x5', black: 'a5 b5', white: 'a3' }), 'sgf')).toBe(
      '(;FF[4]GM[4]CA[UTF-8]SZ[6:5]RU[casual]PL[W]AB[aa][ba]AW[ac])\n',
    );
  });

  it.each([
    ['wzq', { size: '6x5' }, 'a board that is not square'],
    ['psq', { first: 'white' }, 'a game that white opens'],
    ['pos', { first: 'white' }, 'a game that white opens'],
    ['psq', { first: 'black', black: 'a1' }, 'set-up stones'],
    ['pos', { first: 'black', white: 'a1' }, 'set-up stones'],
    ['pos', { first: 'black' }, 'an empty board'],
    ['pdf', {}, '"pdf" is not a format'],
  ])('refuses %s for %j', (format, options, reason) => {
    expect(() => write(new Gomoku(options), format)).toThrow(reason);
  });
});

// A reader that recursed or took quadratic time would not get through these.
describe('a huge file', () => {
  const MANY = 100_000;

  it('is refused past the limit', () => {
    expect(open('h8'.padEnd(MAX_FILE_SIZE)).moves).toBe(1);
    expect(() => read('h8'.padEnd(MAX_FILE_SIZE + 1))).toThrow('over 5 MB');
  });

  it('may nest deeply', () => {
    const text = `${'(;'.repeat(MANY)}B[hh]${')'.repeat(MANY)}`;
    expect(namesIn(open(writeGames(readGames(text, BOARD), 'sgf').text))).toBe('h8');
  });

  it('may branch widely', () => {
    expect(read(`(;${'(;B[hh])'.repeat(MANY)})`).root.children).toHaveLength(MANY);
  });

  it('may have many labels, or one long comment', () => {
    expect(read(`(;LB${'[aa:x]'.repeat(MANY)})`).root.marks).toHaveLength(MANY);
    expect(read(`(;C[${'a\\]'.repeat(MANY)}])`).root.comment).toHaveLength(2 * MANY);
  });

  it.each([
    ['moves', 'a1'.repeat(MANY), 'Move 2'],
    ['ranges', `(;AB${'[aa:oo]'.repeat(MANY)})`, 'taken'],
    ['rectangles', `(${';TR[aa:oo]'.repeat(5000)})`, 'more than 1000000 points'],
    ['open values', `(;C${'['.repeat(MANY)}`, 'Line 1'],
    ['letters', `(;${'A'.repeat(MANY)}`, 'Line 1'],
    ['brackets', '( '.repeat(MANY), 'not a file'],
    ['accents', `a${'\u0301\u0316'.repeat(MANY)}`, 'not a file'],
    ['digits', `Piskvorky ${'1'.repeat(MANY)}`, 'Line 1'],
    ['spaces', psq(`1${' '.repeat(MANY)}x`, '1,1'), 'Line 2'],
  ])('of endless %s is refused', (_, text, message) => {
    expect(() => open(text)).toThrow(message);
  });
});
