// Takes the games through every state that has words or parts of its own.

/**
 * Runs in a page whose messages each read `⟦key|{name}|…⟧`. Returns, by tag, all that the games
 * said, and the parts and states that they had.
 */
export async function tour() {
  const seen = {};
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  const wordsOf = (node) => [node.textContent, node.ariaLabel, node.title].join(' ');

  function note(game) {
    seen[game.localName] ??= { words: new Set(), parts: new Set(), states: new Set() };
    const { words, parts, states } = seen[game.localName];
    for (const node of game.shadowRoot.querySelectorAll('*')) {
      if (wordsOf(node).includes('⟦')) words.add(wordsOf(node));
      for (const part of node.part) parts.add(part);
    }
    if (game.matches(`:state(${game.status})`)) states.add(game.status);
  }

  /** The element that says this. It gives up quietly, as the test names what was never said. */
  async function hear(game, key, selector = '*') {
    for (let tries = 0; tries < 300; tries++) {
      await pause();
      note(game);
      const nodes = [...game.shadowRoot.querySelectorAll(selector)];
      const node = nodes.find((node) => wordsOf(node).includes(`⟦${key}`));
      if (node) return node;
    }
  }

  const press = async (game, key) => (await hear(game, key, 'button'))?.click();

  /** The menu has its rows only while it is open. Shows each level, and stops at one that says this. */
  async function openMenu(game, key) {
    const find = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
    const turn = async (button) => {
      button?.click();
      await pause();
      note(game);
    };
    const isSaid = () =>
      key && find('[part~=menu] > *').some((row) => wordsOf(row).includes(`⟦${key}`));
    await turn(find('details:not([open]) > summary')[0]);
    const submenus = '[part~=menu] > [aria-expanded]';
    for (let index = 0; index < find(submenus).length && !isSaid(); index++) {
      await turn(find(submenus)[index]);
      if (!isSaid()) await turn(find(submenus)[0]);
    }
  }

  async function show(tag, attributes, key = 'menu') {
    document.body.innerHTML = `<${tag} ${attributes}></${tag}>`;
    const game = document.body.firstElementChild;
    new MutationObserver(() => note(game)).observe(game.shadowRoot, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    await hear(game, 'menu', 'summary');
    await openMenu(game);
    await hear(game, key);
    return game;
  }

  async function afterTheEnd(game) {
    await press(game, 'share');
    await hear(game, 'copied');
    await press(game, 'replay');
    await press(game, 'pause');
    await hear(game, 'play');
    await game.load('?').catch(() => {});
    await hear(game, 'badFile');
  }

  async function puzzle() {
    const easy = 'tiles="1 2 3 4 5 6 0 7 8"';
    let game = await show('slide-puzzle', `${easy} numbers`, 'gap');
    game.slide(7);
    await hear(game, 'slid');
    game.undo();
    await hear(game, 'undone');
    await game.hint();
    await hear(game, 'hintTile');
    await game.solve();
    await hear(game, 'fewestMoves');
    game = await show('slide-puzzle', 'size="5" seed="pin" shuffle-moves="4"');
    for (const tile of await game.solution()) game.slide(tile);
    await hear(game, 'solverMoves');
    await afterTheEnd(game);
    game = await show('slide-puzzle', `${easy} win-href="/prize"`);
    game.slide(8);
    await hear(game, 'prize');
    await show('slide-puzzle', 'image="/absent.png"', 'badPicture');
  }

  function tap(game) {
    const board = game.shadowRoot.querySelector('[part~=board]');
    const { x, y, width, height } = board.getBoundingClientRect();
    const touch = { clientX: x + width / 2, clientY: y + height / 2, pointerType: 'touch' };
    for (const type of ['pointerdown', 'pointerup']) {
      board.dispatchEvent(new PointerEvent(type, { ...touch, isPrimary: true, bubbles: true }));
    }
  }

  async function gomoku() {
    let game = await show('gomoku-board', 'width="300"');
    tap(game);
    await hear(game, 'aimed');
    game.place('a1');
    await hear(game, 'placed');
    game.place('a1');
    await hear(game, 'taken');
    await openMenu(game, 'save|.pos');
    await press(game, 'save|.pos');
    await hear(game, 'cannotSave');
    game.undo();
    await hear(game, 'undone');
    await show('gomoku-board', 'opponent', 'level');
    const four = 'size="9" position="a1 a3 b1 b3 c1 c3 d1 d9"';
    game = await show('gomoku-board', `${four} rules="standard"`);
    await game.hint();
    await hear(game, 'hintPoint');
    game.place('e1');
    await hear(game, 'wins');
    await afterTheEnd(game);
    game = await show('gomoku-board', `${four} win-href="/prize"`);
    game.place('e1');
    await hear(game, 'prize');
    const fouls = {
      overline: 'e8 a1 f8 a3 g8 a5 i8 a7 j8 a9',
      'double-four': 'e8 a1 f8 a3 g8 a5 h9 a7 h10 a9 h11 a11',
      'double-three': 'f8 a1 g8 a3 h9 a5 h10 a7',
    };
    for (const [foul, position] of Object.entries(fouls)) {
      game = await show('gomoku-board', `rules="renju" position="${position}"`, 'forbidden');
      game.place('h8');
      await hear(game, foul);
    }
    const full = 'a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5';
    game = await show('gomoku-board', `size="5" position="${full}"`);
    game.place('e5');
    await hear(game, 'draw');
    const lesson = 'position="(;SZ[9];B[ee]C[Two ways.](;W[dd])(;W[de]))"';
    await show('gomoku-board', `readonly show-move="1" ${lesson}`, 'variations');
  }

  async function snake() {
    let game = await show('snake-game', '', 'speed');
    game.start();
    await hear(game, 'pause');
    game.pause();
    await hear(game, 'continue');
    game = await show('snake-game', 'size="8" speed="0" seed="pin"', 'wall');
    while (game.turn('up')) await pause();
    await hear(game, 'gameOver');
    await afterTheEnd(game);
    await show('snake-game', 'size="8" speed="0" seed="pin" edges="wrap"', 'body');
    game = await show('snake-game', 'size="20" speed="0" seed="pin" obstacles="30"');
    game.turn('down');
    await hear(game, 'obstacle');
    game = await show(
      'snake-game',
      'size="8" speed="0" foods="30" target="1" seed="pin" win-href="/prize"',
    );
    for (const direction of ['down', 'down', 'down', 'right', 'right']) game.turn(direction);
    await hear(game, 'prize');
  }

  /** Makes each move as soon as the game takes it. Of moves with a `/` between, any one will do. */
  async function play(game, method, moves) {
    for (const move of moves.split(' ')) {
      const isMade = () => move.split('/').some((one) => game[method](Number(one) || one));
      for (let tries = 0; tries < 300 && !isMade(); tries++) await pause();
    }
  }

  async function swapping() {
    const easy = 'mode="swap" size="2" tiles="2 1 4 3" seed="daily" persist';
    const game = await show('slide-puzzle', `${easy} caption="A caption"`, 'swapHelp');
    game.swap(1, 2);
    await hear(game, 'swapped');
    game.swap(3, 4);
    await hear(game, 'nextGame');
    await openMenu(game, 'stats');
    await press(game, 'stats');
    await hear(game, 'bestStreak');
  }

  /** Wins a game that has all that an author can offer. */
  async function offer(tag, attributes, method, moves) {
    const words = 'heading="A title" intro="A line" win-code="CODE"';
    const game = await show(tag, `${attributes} ${words} persist`);
    await play(game, method, moves);
    await press(game, 'copy');
    await hear(game, 'codeCopied');
    await openMenu(game, 'stats');
    await press(game, 'stats');
    await hear(game, 'gamesWon');
    game.restart();
    await openMenu(game, 'showPrize');
    await hear(game, 'showPrize');
  }

  /** Ends a game, ends a better one, and gives up a third for a new one. */
  async function newBest(tag, attributes, method, [worse, better]) {
    const game = await show(tag, attributes);
    await play(game, method, worse);
    game.restart();
    await play(game, method, better);
    await hear(game, 'newBest');
    game.restart();
    await play(game, method, worse.split(' ')[0]);
    await press(game, 'restart');
    await hear(game, 'bringBack');
  }

  async function lessons() {
    const players = 'PB[Ann]PW[Bo]EV[Club]';
    const missed = ';B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[oo]C[Too slow.]';
    let game = await show(
      'gomoku-board',
      `readonly explore position="(;SZ[15]${players}${missed})(;SZ[15];B[aa])"`,
    );
    await game.review();
    await hear(game, 'showWin');
    const problem =
      '(;SZ[15]AB[fh][gh][hh]AW[aa][ao][oo]PL[B](;B[ih];W[jh];B[eh]TE[1])(;B[ko]BM[1]))';
    game = await show('gomoku-board', `problem position="${problem}${problem}"`, 'findMove');
    game.place('k1');
    await press(game, 'retry');
    game.place('i8');
    await hear(game, 'findNextMove');
    game.place('e8');
    await hear(game, 'solvedOf');
    await openMenu(game, 'startOver');
    game = await show('gomoku-board', 'size="9"');
    game.place('e5');
    await hear(game, 'invite');
  }

  // Sharing falls back to the clipboard, which a page without a gesture may not write to.
  navigator.share = () => Promise.reject(new Error('No share sheet'));
  navigator.clipboard.writeText = async () => {};
  await puzzle();
  await gomoku();
  await snake();
  await swapping();
  await lessons();
  const oneSlide = 'tiles="1 2 3 4 5 6 7 0 8"';
  await offer('slide-puzzle', oneSlide, 'slide', '8');
  await newBest('slide-puzzle', oneSlide, 'slide', ['7 7 8', '8']);
  const openFour = 'size="9" position="c5 a1 d5 a3 e5 a9 f5 i9" opponent="white" level="1"';
  await offer('gomoku-board', openFour, 'place', 'g5');
  await newBest('gomoku-board', openFour, 'place', ['i1 g5/b5', 'g5']);
  const feast = 'size="8" speed="0" foods="30" seed="pin"';
  await offer('snake-game', `${feast} target="1"`, 'turn', 'right');
  await newBest('snake-game', feast, 'turn', ['right right', 'up up up']);
  return Object.fromEntries(
    Object.entries(seen).map(([tag, { words, parts, states }]) => [
      tag,
      { words: [...words].join('\n'), parts: [...parts], states: [...states] },
    ]),
  );
}
