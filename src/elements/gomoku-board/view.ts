import { html, type TemplateResult } from 'lit/html.js';
import { FILE_FORMATS, writeGameFile } from '../../core/gomoku/formats/index.js';
import type { Color, Gomoku } from '../../core/gomoku/gomoku.js';
import { nameOf } from '../../core/gomoku/points.js';
import { type Cell, cellOf } from '../../core/grid.js';
import { cellGrid } from '../shared/cell-grid.js';
import type { View } from '../shared/frame.js';
import { HINT, UNDO } from '../shared/icons.js';
import type { Kit } from '../shared/kit.js';
import { chooseFile, download } from '../shared/player-files.js';
import { isOn, switchControl } from '../shared/switches.js';
import { type Control, counter } from '../shared/toolbar.js';
import { commentary, hasCommentary, nodeOf } from './commentary.js';
import type { GomokuDriver } from './driver.js';
import { roundsWon } from './rounds.js';
import { sceneOf } from './scene.js';

/** Words with a small stone before them. */
const withStone = (color: Color, words: unknown, motion = ''): TemplateResult =>
  html`<span class=${`stone ${color} ${motion}`}>${words}</span>`;

function controlsOf(kit: Kit<Gomoku>, driver: GomokuDriver): Control[] {
  const { table, voice } = kit;
  const { say } = voice;
  const { game } = table;
  const list = (name: 'opponent' | 'level', options: Control['options']): Control => ({
    name,
    options,
    value: game.settings[name] ?? '',
    run: (value) => table.choose(name, value),
  });
  const save = (format: string): void => {
    try {
      download(`gomoku.${format}`, writeGameFile(game, format));
    } catch (error) {
      voice.complain('cannotSave', error as Error);
    }
  };
  return [
    {
      name: 'hint',
      icon: HINT,
      isHidden: !!game.result,
      isDisabled: !driver.isPersonsTurn,
      run: () => driver.hint(),
    },
    { name: 'undo', icon: UNDO, isDisabled: !driver.canUndo, run: () => driver.undo() },
    list('opponent', [
      ['', say('twoPeople')],
      ['white', say('versus', say('black'))],
      ['black', say('versus', say('white'))],
    ]),
    list(
      'level',
      [1, 2, 3, 4, 5].map((level) => [level, `${level}`]),
    ),
    switchControl(kit, 'numbers', driver.origin.isDiagram),
    { name: 'open', run: () => chooseFile('', driver.openFile) },
    ...FILE_FORMATS.map((format): Control => ({
      name: 'save',
      label: say('save', `.${format}`),
      run: () => save(format),
    })),
  ];
}

function countersOf(kit: Kit<Gomoku>, isDiagram: boolean): unknown[] {
  const { table, screen, attributes, memory } = kit;
  const { say } = kit.voice;
  const best = memory.bestFor(table.game);
  return [
    isDiagram
      ? counter(say('moves'), screen.shown.moves)
      : attributes.textOf('position') || attributes.textOf('src')
        ? screen.timeCounter()
        : (['black', 'white'] as const).map((color) =>
            counter(say(color), withStone(color, roundsWon(kit, color))),
          ),
    best && counter(say('best'), -best),
  ];
}

export function viewOf(kit: Kit<Gomoku>, driver: GomokuDriver): View {
  const { game } = kit.table;
  const { say } = kit.voice;
  const { shown, root } = kit.screen;
  const { replay } = kit;
  const { winner, turn, result } = game;
  const { aim, origin, hinted, foul, cursor, isThinking } = driver;
  const { isDiagram } = origin;
  const tree = replay.copy && origin.trees.get(game);
  // An SGF file that is on its way most likely has comments, so their space is held.
  const expectsComments =
    isDiagram && origin.placeholder && /\.sgf\b/i.test(kit.attributes.textOf('src'));
  const node = nodeOf(tree, shown);
  const ghost =
    driver.isPersonsTurn && (aim.kind !== 'key' || root.activeElement) ? aim.point : undefined;
  const { marks } = (driver.scene = sceneOf(
    shown,
    isOn(kit, 'numbers', isDiagram),
    node?.labels,
    ghost,
  ));
  const name = (point?: Cell): string | undefined => point && nameOf(game, point);
  const hint = hinted && say('hintPoint', name(hinted));
  const advice = foul
    ? say(foul)
    : ghost && aim.kind === 'aimed'
      ? say('aimed', name(ghost))
      : hint;
  const last = shown.moves ? shown.stones.at(-1) : undefined;
  return {
    classes: isOn(kit, 'coordinates', isDiagram) ? 'coordinates' : '',
    counters: countersOf(kit, isDiagram),
    controls: controlsOf(kit, driver),
    label: say('gomoku-board'),
    title: result
      ? say(winner ? 'wins' : 'draw', winner && say(winner))
      : isThinking
        ? withStone(turn, say('thinking'), 'thinking')
        : withStone(turn, say('toMove', say(turn))),
    detail: result
      ? say('movesMade', game.moves)
      : (advice ?? say(game.settings.rules === 'standard' ? 'exactHelp' : 'gomokuHelp')),
    spoken: replay.copy
      ? [last && say('placed', say(last.color), name(last)), node?.comment].join(' ')
      : hint,
    cells: cellGrid(kit, (index) => {
      const point = name(cellOf(game, index));
      const { color, isGhost, isForbidden, text } = marks.get(index) ?? {};
      return [
        [point, !isGhost && color && say(color), isForbidden && say('forbidden'), text]
          .filter(Boolean)
          .join(' '),
        point === name(hinted) && 'hint',
        point === name(ghost) && /key|aim/.test(aim.kind) && 'aimed',
        index === cursor && 'cursor',
      ];
    }),
    cursor,
    footer: (tree ? hasCommentary(tree) : expectsComments)
      ? commentary(shown, node, say('variations'), isDiagram && ((child) => origin.enter(child)))
      : '',
  };
}
