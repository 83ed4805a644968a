import { FILE_FORMATS } from '../../core/gomoku/formats/index.js';
import { GOMOKU_SETTINGS } from '../../core/gomoku/settings.js';
import { range } from '../../core/grid.js';
import type { GameView } from '../base/game-view.js';
import { hintControl, switchControl, undoControl } from '../base/view-parts.js';
import { CLOSE, REPLAY } from '../templates/icons.js';
import type { GomokuActions, GomokuState } from './state.js';

const { least, most } = GOMOKU_SETTINGS.level;
export const LEVELS = range(most - least + 1).map((index) => least + index);

type Controls = GameView['controls'];

function playControls(state: GomokuState, actions: GomokuActions): Controls {
  const { say, play, replay, source } = state;
  const { result } = state.progress.game;
  const hasNotes = Boolean(state.notes ?? state.unfoldNotes);
  const hasFileToShow = source && replay.end > 0 && (hasNotes || state.kind === 'rounds');
  return [
    // The frame offers the replay of a game that is over.
    {
      kind: 'button',
      name: 'replay',
      label: say(replay.isOpen ? 'close' : 'replay'),
      icon: replay.isOpen ? CLOSE : REPLAY,
      isHidden: result !== null || !(replay.isOpen || hasFileToShow),
      run: actions.toggleReplay,
    },
    hintControl(say, {
      isHidden: result !== null,
      isDisabled: !play.isPersonsTurn || replay.isOpen,
      run: actions.hint,
    }),
    undoControl(say, { isDisabled: !play.canUndo, run: actions.undo }),
  ];
}

function opponentControls(state: GomokuState, { pick, sendInvite }: GomokuActions): Controls {
  const { say, picks, invite } = state;
  const isWithFriend = invite.state === 'received' || invite.state === 'answered';
  return [
    {
      kind: 'list',
      name: 'opponent',
      label: say('opponent'),
      isHidden: isWithFriend,
      options: [
        { value: '', label: say('twoPeople') },
        { value: 'white', label: say('versus', { color: say('black') }) },
        { value: 'black', label: say('versus', { color: say('white') }) },
      ],
      value: picks.opponent,
      choose: (color) => pick('opponent', color),
    },
    {
      kind: 'list',
      name: 'level',
      label: say('level'),
      isHidden: isWithFriend,
      options: LEVELS.map((level) => ({ value: level, label: `${level}` })),
      value: picks.level,
      choose: (level) => pick('level', level),
    },
    {
      kind: 'item',
      name: 'invite',
      label: say('invite'),
      isHidden: !invite.maySend,
      run: sendInvite,
    },
  ];
}

function fileControls({ say }: GomokuState, actions: GomokuActions): Controls {
  const saveAs = (format: string): string => say('save', { format: `.${format}` });
  return [
    { kind: 'item', name: 'open', label: say('open'), run: actions.chooseFile },
    ...FILE_FORMATS.map((format): Controls[number] => ({
      kind: 'item',
      name: 'save',
      label: saveAs(format),
      run: () => actions.download(format),
    })),
    { kind: 'item', name: 'picture', label: saveAs('png'), run: actions.downloadPicture },
  ];
}

export function controlsOf(state: GomokuState, actions: GomokuActions): Controls {
  const { say, switches, kind, replay } = state;
  const numbers = switchControl('numbers', say('numbers'), switches.numbers, actions.pick);
  return [
    ...playControls(state, actions),
    ...opponentControls(state, actions),
    { ...numbers, isHidden: kind === 'diagram' && !replay.end },
    ...fileControls(state, actions),
  ];
}
