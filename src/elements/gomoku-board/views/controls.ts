import { FILE_FORMATS } from '../../../core/gomoku/formats/index.js';
import type { PlayMode } from '../../../core/gomoku/modes/play.js';
import { GOMOKU_SETTINGS } from '../../../core/gomoku/settings.js';
import { range } from '../../../core/grid.js';
import type { GameView } from '../../base/game-view.js';
import { hintControl, sizeControl, switchControl, undoControl } from '../../base/view-parts.js';
import { CLOSE, REPLAY } from '../../templates/icons.js';
import type { GomokuState } from './state.js';

const { least, most } = GOMOKU_SETTINGS.level;
export const LEVELS = range(most - least + 1).map((index) => least + index);

const LEVEL_NAMES = ['beginner', 'easy', 'medium', 'hard', 'expert'] as const;

export const MENU_SIZES = ['15x15', '19x19'];

type Controls = GameView['controls'];

export function playControls(state: GomokuState, mode: PlayMode): Controls {
  const { say, board } = state;
  const { replay, source, files, host } = board;
  const { result } = host.session.game;
  const hasNotes = Boolean(state.notes ?? state.unfoldNotes);
  const hasFileToShow = source && replay.end > 0 && (hasNotes || !files.isNamed);
  return [
    // The frame offers the replay of a game that is over.
    {
      kind: 'button',
      name: 'replay',
      label: say(replay.isOpen ? 'close' : 'replay'),
      icon: replay.isOpen ? CLOSE : REPLAY,
      isHidden: result !== null || !(replay.isOpen || hasFileToShow),
      run: () => (replay.isOpen ? replay.close() : replay.seek(replay.at)),
    },
    hintControl(say, {
      isHidden: result !== null,
      isDisabled: !mode.takesStone,
      run: () => mode.hint(),
    }),
    undoControl(say, { isDisabled: !mode.canUndo, run: () => mode.undo() }),
  ];
}

export function opponentControls(
  state: GomokuState,
  mode: PlayMode,
  send: () => unknown,
): Controls {
  const { say } = state;
  const { pick } = state.actions;
  const picks = mode.opponentPicks;
  const isSwap2 = state.board.host.session.game.settings['opening-rule'];
  return [
    {
      kind: 'list',
      name: 'opponent',
      label: say('opponent'),
      options: [
        { value: '', label: say('twoPeople') },
        {
          value: 'white',
          label: isSwap2 ? say('youOpen') : say('versus', { color: say('black') }),
        },
        {
          value: 'black',
          label: isSwap2 ? say('computerOpens') : say('versus', { color: say('white') }),
        },
      ],
      value: picks.opponent,
      choose: (color) => pick('opponent', color),
    },
    {
      kind: 'list',
      name: 'level',
      label: say('level'),
      isHidden: !picks.opponent,
      options: LEVELS.map((level) => ({ value: level, label: say(LEVEL_NAMES[level - least]) })),
      value: picks.level,
      choose: (level) => pick('level', level),
    },
    { kind: 'item', name: 'invite', label: say('invite'), isHidden: !mode.canSend, run: send },
  ];
}

/** A friend's game keeps the board that it came with. */
export function boardControls({ say, board, actions: { pick } }: GomokuState): Controls {
  const { session, library } = board.host;
  if (library.state.selected.kind === 'guest') return [];
  const { size, rules } = session.game.settings;
  const sizes = [...MENU_SIZES, `${library.author.settings.size}`];
  return [
    sizeControl(say, sizes, size, (picked) => pick('size', picked)),
    {
      kind: 'list',
      name: 'rules',
      label: say('rulesField'),
      options: GOMOKU_SETTINGS.rules.words.map((value) => ({ value, label: say(`${value}Rules`) })),
      value: rules,
      choose: (picked) => pick('rules', picked),
    },
  ];
}

export function fileControls({ say, actions }: GomokuState): Controls {
  const saveAs = (format: string): string => say('save', { format: `.${format}` });
  return [
    { kind: 'item', name: 'open', label: say('open'), submenu: 'more', run: actions.chooseFile },
    {
      kind: 'item',
      name: 'picture',
      label: saveAs('png'),
      submenu: 'save',
      run: actions.downloadPicture,
    },
    ...FILE_FORMATS.map((format): Controls[number] => ({
      kind: 'item',
      name: 'save',
      label: saveAs(format),
      submenu: 'save',
      run: () => actions.download(format),
    })),
  ];
}

export const numbersControl = ({ say, switches, actions }: GomokuState): Controls[number] =>
  switchControl('numbers', say('numbers'), switches.numbers, actions.pick);
