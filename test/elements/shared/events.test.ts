import { expect } from '@open-wc/testing';
import { verify } from '../../../src/core/index.js';
import { advance, mountWinnable, mountWon, TAGS, win, WINNABLE } from '../support/games.js';
import { addToPage, details, eventsOf, eventTypes, type Game, rendered } from '../support/page.js';

const OWN_FIELDS = {
  'slide-puzzle': [],
  'gomoku-board': ['winner', 'line'],
  'snake-game': ['score'],
};

const endings = (game: Game) => eventTypes(game).filter((type) => /win|gameover/.test(type));

for (const tag of TAGS) {
  describe(`<${tag}> events`, () => {
    it('come in order: gamestart, each gamemove, win, gameover', async () => {
      const game = await mountWon(tag);
      const { moves } = verify(game.save());
      expect(moves).to.be.above(1);
      expect(eventTypes(game)).to.eql([
        'gamestart',
        ...Array(moves).fill('gamemove'),
        'win',
        'gameover',
      ]);
      details(game, 'gamemove').forEach((detail, index) => {
        expect(detail).to.include({ game: tag, moves: index + 1 });
      });
    });

    it('carry the documented detail, with a record that verifies', async () => {
      const game = await mountWon(tag, 'seed="apple"');
      const [detail] = details(game, 'win');
      const moves = details(game, 'gamemove').length;
      const shared = ['game', 'result', 'moves', 'elapsed', 'seed', 'assisted', 'shared', 'record'];
      expect(details(game, 'gamestart')).to.eql([{ game: tag, seed: 'apple' }]);
      expect(details(game, 'gameover')).to.eql([detail]);
      expect(detail).to.have.all.keys(...shared, ...OWN_FIELDS[tag]);
      expect(detail).to.include({
        game: tag,
        result: 'win',
        moves,
        seed: 'apple',
        assisted: false,
      });
      expect(detail).to.include({ elapsed: game.elapsed, record: game.save() });
      const { record, shared: isShared, ...facts } = detail;
      expect(isShared).to.be.false;
      expect(verify(record)).to.deep.include(facts);
    });

    it("bubble out of a page's own shadow root", async () => {
      const host = addToPage();
      const root = host.attachShadow({ mode: 'open' });
      root.innerHTML = `<${tag} ${WINNABLE[tag]}></${tag}>`;
      const heard = new Set<string>();
      const types = ['gamestart', 'gamemove', 'win', 'gameover'];
      for (const type of types)
        host.parentNode!.addEventListener(type, () => heard.add(type), { once: true });
      await win(root.querySelector(tag)!);
      expect([...heard]).to.eql(types);
    });

    it('find the board and the status already current', async () => {
      const game = await mountWinnable(tag);
      const seen: Record<string, unknown> = {};
      for (const type of ['gamestart', 'gamemove', 'win']) {
        game.addEventListener(type, () => {
          seen[type] ??= [game.status, game.board];
        });
      }
      advance(game);
      expect(seen.gamemove).to.eql(['playing', game.board]);
      expect(seen.gamestart).to.include('playing');
      await win(game);
      expect(seen.win).to.eql(['over', game.board]);
    });

    it('end nothing on a restart in mid-game, and begin again with the next move', async () => {
      const game = await mountWinnable(tag);
      advance(game);
      game.restart();
      advance(game);
      expect(eventTypes(game)).to.eql(['gamestart', 'gamemove', 'gamestart', 'gamemove']);
    });

    it('give a win for each game that is won', async () => {
      const game = await mountWon(tag);
      game.restart();
      await win(game);
      expect(endings(game)).to.eql(['win', 'gameover', 'win', 'gameover']);
    });

    it('do not fire again when a won game changes its look or its place', async () => {
      const game = await mountWon(tag);
      const count = eventsOf(game).length;
      game.width = 300;
      addToPage().append(game);
      await rendered();
      expect(game.status).to.equal('over');
      expect(eventsOf(game).length).to.equal(count);
    });

    it('finish telling of a win when its listener restarts', async () => {
      const game = await mountWinnable(tag);
      game.addEventListener('win', () => game.restart());
      while (!endings(game).length) advance(game);
      await rendered();
      expect(endings(game)).to.eql(['win', 'gameover']);
      expect(verify(details(game, 'gameover')[0].record).result).to.equal('win');
      expect(game.status).to.equal('ready');
      expect(verify(game.save()).moves).to.equal(0);
    });

    for (const type of ['gamestart', 'gamemove']) {
      it(`leave a new game when a listener for ${type} restarts`, async () => {
        const game = await mountWinnable(tag);
        const start = game.board;
        game.addEventListener(type, () => game.restart(), { once: true });
        if ('turn' in game) game.turn('down');
        else advance(game);
        await rendered();
        expect(game.status).to.equal('ready');
        expect(game.board).to.eql(start);
      });

      it(`stay in order when a listener for ${type} moves`, async () => {
        const game = await mountWinnable(tag);
        game.addEventListener(type, () => game.status === 'over' || advance(game));
        await win(game);
        const counts = details(game, 'gamemove').map(({ moves }) => moves);
        expect(counts).to.eql(counts.map((_, index) => index + 1));
        expect(eventTypes(game).slice(-2)).to.eql(['win', 'gameover']);
        expect(endings(game)).to.have.length(2);
      });
    }

    it('finish when a listener removes the element', async () => {
      const game = await mountWinnable(tag);
      let isOver = false;
      game.addEventListener('win', () => game.remove());
      game.addEventListener('gameover', () => {
        isOver = true;
      });
      await win(game);
      expect(isOver).to.be.true;
    });
  });
}
