import { describe, expect, it } from 'vitest';
import { fileOf, SHAPES } from '../../bench/gomoku/file-shapes.js';
import { readGames, writeGames, writingGames } from '../../src/core/gomoku/formats/index.js';
import { finish } from '../../src/core/search.js';
import { Lesson } from '../../src/elements/gomoku-editor/model/lesson.js';

const SIZE = 100_000;
const read = (name: string) => readGames(Buffer.from(fileOf(SHAPES[name], SIZE)).toString());

describe('writing a large file', () => {
  it.each(['one comment', 'one long line', 'deep', 'wide', 'marks', 'games', 'problems'])(
    'pauses often in %s',
    (shape) => {
      const pauses = [...writingGames(read(`SGF: ${shape}`), 'sgf')].length;
      expect(pauses).toBeGreaterThan(SIZE / 10_000);
    },
  );

  it('begins again when the author edits during a pause', () => {
    const lesson = new Lesson(read('SGF: problems').games);
    const writing = lesson.writing('sgf');
    expect(writing.next().done).toBe(false);
    lesson.setComment('Added meanwhile');
    const { text } = finish(writing);
    expect(text).toContain('C[Added meanwhile]');
    expect(text).toBe(writeGames({ games: lesson.games }, 'sgf').text);
  });
});
