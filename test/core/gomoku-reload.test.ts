// Under `persist`, a reload at any point changes nothing that the reader sees, can do or saves.
import { expect, it } from 'vitest';
import { writeInvite } from '../../src/core/gomoku/invite.js';
import { roundsWon } from '../../src/core/gomoku/rounds.js';
import { createRandom } from '../../src/core/random.js';
import { openPage, type Page, settled } from './support/gomoku-page.js';

const WALKS = 4;
const STEPS = 24;

const FOURS = 'a1 a2 b1 b2 c1 c2';
const LESSON =
  '(;SZ[7]PB[Ann];B[ag]C[One.];W[af];B[bg](;W[bf]C[Main.];B[cg];W[cf])(;W[dd]C[Side.]))(;SZ[7];B[cc]C[Two.])';
const WON = `(;SZ[7]C[Won.];B[ag];W[af];B[bg];W[bf];B[cg];W[cf];B[dg];W[df];B[eg])`;
const SET_UP = '(;SZ[7]AB[bg][cg][dg]AW[aa][ca][gb]PL[B]C[Task.]';
const PROBLEMS = `${SET_UP}(;B[eg]C[Good.];W[fg]C[Late.];B[ag])(;B[fg]BM[1]C[Gap.];W[eg]C[Filled.];B[ag];W[dd]C[End.]))${SET_UP};B[eg])${SET_UP})`;
/** Few enough that fives are made and problems solved. */
const POINTS = 'a1 b1 c1 d1 e1 e1 f1 d2 e2 d4'.split(' ');
const CONTROLS = 'undo hint open opponent level invite save review restart'.split(' ');

const EMPTY = { size: '7', level: '1' };
const DAILY = { seed: 'daily', since: '2026-12-20', 'win-code': 'X' };
const BOARDS: Record<string, [attributes: Record<string, string>, file?: string]> = {
  rounds: [EMPTY],
  computer: [{ ...EMPTY, opponent: 'white', rules: 'renju' }],
  swap2: [{ ...EMPTY, 'opening-rule': 'swap2' }],
  'swap2 against the computer': [{ ...EMPTY, 'opening-rule': 'swap2', opponent: 'white' }],
  'size and rules to pick': [{ level: '1' }],
  position: [{ ...EMPTY, position: FOURS }],
  lesson: [{ level: '1', src: 'a.sgf', 'show-move': '3' }, LESSON],
  'finished game': [{ level: '1', position: WON }],
  'set-up': [{ level: '1', position: PROBLEMS }],
  'hidden file': [{ level: '1', opponent: 'white', src: 'a.sgf', 'win-code': 'X' }, PROBLEMS],
  problems: [{ level: '1', problem: '', src: 'a.sgf', 'win-code': 'X' }, PROBLEMS],
  'daily problems': [{ ...DAILY, problem: '', series: 'daily', src: 'a.sgf' }, PROBLEMS],
  diagram: [{ readonly: '', explore: '', position: LESSON }],
  link: [{ ...EMPTY, rules: 'freestyle' }],
};

const whenOffered = (control: string, run: (page: Page) => unknown) => (page: Page) =>
  page.board.offers(control) && run(page);

const picking = (name: string, value: string) =>
  whenOffered(name, ({ library }) => library.author.attributes[name] || library.pick(name, value));

const MOVES = POINTS.map((name) => [name, (page: Page) => page.play(name)]);
const COMMANDS = [
  ...MOVES,
  ...MOVES,
  ...Object.entries({
    'take black': ({ board }) => board.mode.takeChoice('black'),
    'take white': ({ board }) => board.mode.takeChoice('white'),
    'add two': ({ board }) => board.mode.takeChoice('add'),
    undo: ({ board }) => board.mode.undo(),
    'undo all': ({ board }) => Array.from({ length: 12 }, () => board.mode.undo()),
    hint: whenOffered('hint', ({ board }) => board.mode.hint()),
    'new game': whenOffered('restart', ({ library }) => library.newGame()),
    'bring back': ({ library }) => library.bringBack(),
    'open a lesson': whenOffered('open', (page) => page.load(LESSON)),
    'open a won game': whenOffered('open', (page) => page.load(WON)),
    'load the record': whenOffered('open', (page) => page.load(page.board.mode.toRecord())),
    'game 2': whenOffered(
      'open',
      ({ board }) => board.source?.file.games[1] && board.chooseGame(2),
    ),
    'v black': picking('opponent', 'black'),
    'v white': picking('opponent', 'white'),
    'two people': picking('opponent', ''),
    'level 2': picking('level', '2'),
    'size 9': picking('size', '9x9'),
    renju: picking('rules', 'renju'),
    numbers: ({ library }) => library.pick('numbers', !library.state.picks.numbers),
    review: whenOffered('review', ({ board }) => board.canReview && board.startReview()),
    replay: ({ board }) => board.replay.seek(1),
    'next problem': ({ board: { mode } }) =>
      mode.goTo && !mode.isComplete && mode.goTo((mode.progress.current + 1) % mode.count),
    solution: ({ board: { mode } }) => !mode.isComplete && mode.showSolution?.(),
    'start over': ({ board }) => board.mode.startOver?.(),
    send: ({ board }) => board.mode.markSent?.(),
    'own game': ({ library }) => library.state.selected.kind !== 'own' && library.showOwnGame(),
    'past day': ({ library }) => library.author.isDaily && library.showDay('2026-12-23'),
    'shared game': ({ library }) => library.hasLeftSharedGame && library.showSharedGame(),
  }),
] as [string, (page: Page) => unknown][];

/** What a reload is allowed to end: a review, an open replay and the place in a diagram. */
function leaveReplay({ board }: Page) {
  board.closeReview();
  board.replay.close();
  board.mode.onNewGame();
}

function outlookOf(page: Page) {
  const { board, session, library } = page;
  const { mode } = board;
  const { carried, picks, previous, selected } = library.state;
  return {
    mode: mode.constructor.name,
    selected,
    shown: board.replay.shown,
    // A solution's moves stay in the file on show until the next try.
    file: mode.progress?.ending === 'shown' ? '' : page.save(),
    record: mode.toRecord(),
    info: board.info,
    state: [session.status, session.result, session.assisted, mode.stage, mode.progress],
    tally: (['black', 'white'] as const).map((color) => roundsWon(carried, session.game, color)),
    can: [mode.choices, mode.takesStone, mode.canUndo, mode.canSend, library.hasLeftSharedGame],
    controls: CONTROLS.filter((name) => mode.offers(name)),
    picks: [picks, mode.opponentPicks],
    previous: previous?.record,
    earned: [
      library.earnings.stats,
      library.earnings.best,
      library.earnings.prizes,
      library.earnings.ineligibility,
    ],
  };
}

it.each(Object.keys(BOARDS))('a reload changes nothing on a board with %s', async (name) => {
  const [given, file] = BOARDS[name];
  // An untouched game is not stored, and without a seed would be dealt another.
  const attributes = { seed: 'walk', ...given };
  const sender = await openPage(BOARDS.link[0]);
  await sender.play(`${FOURS} d1`);
  const invite = name === 'link' ? writeInvite(sender.session.game) : undefined;

  for (let walk = 0; walk < WALKS; walk++) {
    const random = createRandom(`${name} ${walk}`);
    const steady = await openPage(attributes, { file, invite });
    let reloaded = await steady.reload();
    const done = [];
    for (let step = 0; step < STEPS; step++) {
      const [label, command] = COMMANDS[random(COMMANDS.length)];
      done.push(label);
      for (const page of [steady, reloaded]) {
        page.events.length = 0;
        await command(page);
        await settled();
        leaveReplay(page);
      }
      expect(reloaded.events, done.join()).toEqual(steady.events);
      reloaded = await reloaded.reload();
      expect(outlookOf(reloaded), done.join()).toEqual(outlookOf(steady));
    }
  }
});
