import { html } from 'lit/html.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { isAlwaysOptimal } from '../../core/puzzle/solver/solve.js';
import { cellGrid } from '../shared/cell-grid.js';
import type { View } from '../shared/frame.js';
import { HINT, UNDO } from '../shared/icons.js';
import type { Kit } from '../shared/kit.js';
import { chooseFile } from '../shared/player-files.js';
import { isOn, switchControl } from '../shared/switches.js';
import { type Control, counter, withCurrent } from '../shared/toolbar.js';
import type { PuzzleDriver } from './driver.js';

function controlsOf(kit: Kit<Puzzle>, driver: PuzzleDriver): Control[] {
  const { table, voice } = kit;
  const { result, moves, settings } = table.game;
  const isHidden = !!result;
  const sizes = [3, 4, 5].map((side): [string, string] => [`${side}x${side}`, `${side} × ${side}`]);
  return [
    { name: 'hint', icon: HINT, isHidden, run: () => driver.hint() },
    { name: 'undo', icon: UNDO, isHidden, isDisabled: !moves, run: () => driver.undo() },
    {
      name: 'size',
      options: withCurrent(sizes, settings.size),
      value: settings.size,
      run: (value) => table.choose('size', value),
    },
    switchControl(kit, 'numbers'),
    switchControl(kit, 'borders', true),
    {
      name: 'open',
      label: voice.say('openPicture'),
      run: () => chooseFile('image/*', driver.openFile),
    },
    { name: 'solve', isHidden, run: () => driver.solve() },
  ];
}

export function viewOf(kit: Kit<Puzzle>, driver: PuzzleDriver): View {
  const { table, screen, memory, attributes } = kit;
  const { say } = kit.voice;
  const { shown } = screen;
  const { game, gaveUp } = table.session;
  const { tiles } = shown;
  const { activity, hinted, coach } = driver;
  const best = memory.bestFor(game);
  const hint = hinted ? say('hintTile', hinted) : '';
  const par =
    coach.par && ` · ${say(isAlwaysOptimal(game) ? 'fewestMoves' : 'solverMoves', coach.par)}`;
  const picture = kit.picture.bitmap || kit.picture.url ? kit.children.image?.alt : say('scene');
  return {
    counters: [
      counter(say('moves'), shown.moves),
      screen.timeCounter(),
      best && counter(say('best'), -best),
    ],
    controls: controlsOf(kit, driver),
    label: attributes.textOf('alt') || picture || say('slide-puzzle'),
    title: game.result && say(gaveUp ? 'solutionShown' : 'solved'),
    detail: game.result
      ? say('movesMade', game.moves) + (par || '')
      : (isOn(kit, 'numbers') && !activity && hint) || say(activity ?? 'puzzleHelp'),
    spoken: hint,
    action: activity && [say('stop'), () => table.stopSearches()],
    cells: cellGrid(kit, (cell) => [
      `${tiles[cell] || say('gap')}`,
      game.run(tiles[cell]).length > 0 && 'movable',
      !!hinted && tiles[cell] === hinted && 'hint',
    ]),
    cursor: tiles.indexOf(0),
    aside: html`<canvas
      part="reference"
      width="0"
      aria-hidden="true"
      ?hidden=${!!game.result || !isOn(kit, 'reference', true)}
    ></canvas>`,
  };
}
