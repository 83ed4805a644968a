// Under `persist`, a reload changes nothing that the reader then sees, can do or saves.
import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/grid.js';
import { createRandom, type Random } from '../../src/core/random.js';
import { type Element, Reader, step } from './support/tabs.js';

const PUZZLE = { game: 'puzzle', pick: ['size', '2x2', '3x2'] };
const SNAKE = { game: 'snake', pick: ['speed', '5', '12'] };
const link = (seed: string, picks = {}) => ({ link: { seed, picks } });

const PAGES = {
  'a puzzle': [{ ...PUZZLE, attributes: { size: '2' } }],
  'a swapping puzzle': [{ ...PUZZLE, attributes: { size: '2', mode: 'swap' } }],
  'a puzzle by link': [{ ...PUZZLE, attributes: { size: '2' } }, link('abc', { size: '3x2' })],
  'a daily puzzle': [{ ...PUZZLE, attributes: { size: '2', seed: 'daily' } }],
  'a past day by link': [
    { ...PUZZLE, attributes: { size: '2', seed: 'daily' } },
    link('2026-12-01'),
  ],
  'a snake': [{ ...SNAKE, attributes: { size: '5', target: '1' } }],
  'a daily snake': [{ ...SNAKE, attributes: { size: '5', seed: 'daily', since: '2026-12-24' } }],
  'a snake by link': [{ ...SNAKE, attributes: { size: '5', target: '1' } }, link('abc')],
};

function move(element: Element, random: Random): void {
  const { session, markup } = element;
  if (session.status === 'over') return;
  if (markup.game === 'snake') session.play(random(4));
  else if (markup.attributes.mode) session.play(1 + random(4) + 512 * (1 + random(4)));
  else step(element);
}

const COMMANDS: ((element: Element, random: Random) => unknown)[] = [
  ...range(5).map(() => move),
  ({ session }) => session.result || session.undo(),
  ({ session }) => session.result || session.assist(),
  ({ session }) => session.giveUp(),
  ({ library }) => library.newGame(),
  ({ library }) => library.restart(),
  ({ library }) => library.bringBack(),
  ({ library, markup }, random) => library.pick(markup.pick[0], markup.pick[1 + random(2)]),
  ({ library }, random) => library.pick('numbers', !random(2)),
  ({ library }) => library.showOwnGame(),
  ({ library }) => library.showSharedGame(),
  ({ library }, random) => library.author.isDaily && library.showDay(`2026-12-2${3 + random(3)}`),
  ({ library }) => library.exportProgress(),
  ({ library, markup }, random) => {
    const elsewhere = new Reader(`device ${random(3)}`).visit(markup);
    move(elsewhere, random);
    library.importProgress(elsewhere.library.exportProgress());
  },
  ({ library, markup }) => library.open(new Reader().visit(markup).session.progress),
];

/** The exceptions: a board that nobody has touched is dealt anew, and a snake comes back paused. */
function viewOf({ session, library }: Element, isDealtAnew: boolean) {
  const { selected, ...notes } = library.state;
  const { settings, history } = session.game;
  const { best, stats, prizes, prizesOfGame, ineligibility } = library.earnings;
  const { unfinishedDay } = library;
  return JSON.parse(
    JSON.stringify({
      game: isDealtAnew
        ? [settings, history, session.assisted, session.gaveUp]
        : session.toRecord(),
      status: session.status.replace('paused', 'playing'),
      hasWon: session.hasWon,
      day: selected.day,
      ...{ ...notes, best, stats, prizes, prizesOfGame, ineligibility, unfinishedDay },
      ...{ origin: undefined, prizesShown: undefined },
      hasLeftSharedGame: library.hasLeftSharedGame,
    }),
  );
}

describe.each(Object.entries(PAGES))('%s', (name, [page, visit]) => {
  it.each(range(4))('is the same after a reload at any point of sequence %i', (seed) => {
    const random = createRandom(`${name} ${seed}`);
    const reader = new Reader();
    const markup = { ...page, offersAll: true };
    let element = reader.visit(markup, visit);
    for (let turn = 0; turn < 80; turn++) {
      COMMANDS[random(COMMANDS.length)](element, random);
      element.library.save();
      const reloaded = reader.visit(markup, visit);
      const isDealtAnew = reloaded.library.state.origin === 'dealt';
      expect(viewOf(reloaded, isDealtAnew), `turn ${turn}`).toEqual(viewOf(element, isDealtAnew));
      if (!random(4)) element = reloaded;
    }
  });
});
