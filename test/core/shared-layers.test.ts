import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAMES, TAGS } from '../../games.js';
import * as source from '../../src/tags.js';

const SRC = new URL('../../src/', import.meta.url);
const NAMES = GAMES.map(({ name }) => name);

/** The core outside the games' folders, the elements' shared folders, and the translator. */
const SHARED = new RegExp(
  [
    `^core/(?!(${NAMES.join('|')})/|index\\.ts$)`,
    '^elements/(base|browser|canvas|controllers|templates)/',
    '^i18n/(translate|catalogs|language-pack)\\.ts$',
  ].join('|'),
);

/** A name or a tag in any spelling: `tic-tac-toe`, `TicTacToe` or `TIC_TAC_TOE`. */
const NAMES_A_GAME = new RegExp([...NAMES, ...TAGS].join('|').replaceAll('-', '[-_ ]?'), 'i');

const sharedFiles = readdirSync(SRC, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && SHARED.test(path));

it('names no game in the shared layers, in code, CSS or comments', () => {
  expect(sharedFiles).toEqual(
    expect.arrayContaining(['core/errors.ts', 'elements/base/define.ts', 'i18n/translate.ts']),
  );
  const mentions = sharedFiles.flatMap((path) =>
    readFileSync(new URL(path, SRC), 'utf8')
      .split('\n')
      .flatMap((line, index) =>
        NAMES_A_GAME.test(line) ? `src/${path}:${index + 1}: ${line}` : [],
      ),
  );
  expect(mentions).toEqual([]);
});

it("knows every game's links", () => {
  expect(source.TAGS).toEqual(TAGS);
});
