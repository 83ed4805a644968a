import { pointAt, pointIn, sizeOfArea } from '../../core/gomoku/area.js';
import { type Gomoku, otherColor } from '../../core/gomoku/gomoku.js';
import { nameOf } from '../../core/gomoku/points.js';
import { roundsWon } from '../../core/gomoku/rounds.js';
import { isSameCell } from '../../core/gomoku/tree/index.js';
import { indexOf } from '../../core/grid.js';
import type { Say } from '../../i18n/translate.js';
import type { GameView } from '../base/game-view.js';
import { fewestMovesCounters, timeCounter } from '../base/view-parts.js';
import type { CellView } from '../templates/cell-grid.js';
import type { Counter } from '../templates/counter.js';
import type { Remark } from '../templates/remarks.js';
import { caption, withStone } from './caption.js';
import type { GomokuKey } from './catalog.js';
import { controlsOf } from './controls.js';
import { lastMoveText } from './narration.js';
import { notes } from './notes.js';
import { NOTES_HEIGHT, USUAL_BARS } from './reserved-bars.js';
import { type GomokuActions, type GomokuState, sideName } from './state.js';

/** The rest of a comment can be read in its box. */
const LONGEST_SPOKEN = 1000;
/** About what the prompt's two lines hold on a phone. */
const LONGEST_QUOTED = 80;

function countersOf(state: GomokuState): Counter[] {
  const { say, kind, shown, progress, rounds } = state;
  if (kind === 'diagram') {
    return state.replay.end ? [{ name: 'moves', label: say('moves'), value: shown.moves }] : [];
  }
  const best = fewestMovesCounters(say, state.best);
  if (kind === 'position') return [timeCounter(say, progress.elapsed), ...best];
  const tally = (['black', 'white'] as const).map((color): Counter => ({
    name: 'score',
    label: sideName(state, color),
    value: withStone(color, roundsWon(rounds, progress.game, color)),
  }));
  return [...tally, ...best];
}

function hintText({ say, shown, engine }: GomokuState): string | undefined {
  return engine.hinted && say('hintPoint', { point: nameOf(shown.size, engine.hinted) });
}

function adviceOf(state: GomokuState): string {
  const { say, shown, area, aim, play, invite } = state;
  const { game } = state.progress;
  if (aim.kind === 'aimed') {
    return say('aimed', { point: nameOf(shown.size, pointIn(area, aim.point)) });
  }
  if (play.refused?.reason) return say(play.refused.reason);
  const hint = hintText(state);
  if (hint) return hint;
  if (invite.state === 'received') return lastMoveText(say, shown);
  if (state.unfoldNotes && shown.comment) return shown.comment.slice(0, LONGEST_SPOKEN);
  return say(game.settings.rules === 'standard' ? 'exactHelp' : 'gomokuHelp');
}

function resultText(say: Say<GomokuKey>, { winner, settings: { opponent } }: Gomoku): string {
  if (!winner) return say('draw');
  if (!opponent) return say('wins', { color: say(winner) });
  return say(winner === opponent ? 'computerWins' : 'youWin');
}

function promptOf(state: GomokuState): Pick<GameView, 'title' | 'detail'> {
  const { say, awaited } = state;
  const { game } = state.progress;
  const { turn, settings } = game;
  if (awaited) return { detail: say(awaited === 'loading' ? 'loading' : 'notLoaded') };
  if (game.result) {
    return { title: resultText(say, game), detail: say('movesMade', { count: game.moves }) };
  }
  const isYours = otherColor(turn) === settings.opponent;
  const title = state.engine.isThinking
    ? withStone(turn, say('thinking'), 'thinking')
    : withStone(turn, isYours ? say('yourMove') : say('toMove', { color: say(turn) }));
  return { title, detail: adviceOf(state) };
}

/** The one thing that the reader is most likely to want next. */
function actionOf(state: GomokuState, actions: GomokuActions): GameView['action'] {
  const { say, invite, offers } = state;
  const { settings, moves, result } = state.progress.game;
  if (state.awaited === 'failed') return { label: say('retry'), run: actions.retry };
  if (invite.state === 'answered' && offers.invite) {
    return { label: say('sendMove'), run: actions.sendInvite };
  }
  if (state.unfoldNotes && state.shown.comment.length > LONGEST_QUOTED && !result) {
    return { label: say('more'), run: state.unfoldNotes };
  }
  // Someone who is alone finds that out when the first stone gets no answer.
  const isAlone = !settings.opponent && moves < 2 && !result && invite.state !== 'received';
  if (!isAlone || state.kind !== 'rounds' || state.source || !offers.opponent) return undefined;
  const run = (): void => actions.pick('opponent', otherColor(settings.first));
  return { label: say('playComputer'), run };
}

function remarksOf(state: GomokuState, actions: GomokuActions): Remark[] {
  const { say, exploring, play } = state;
  if (exploring) {
    const back = { label: say('backToGame'), run: actions.endTrial };
    const advice = state.aim.kind === 'aimed' || play.refused?.reason ? adviceOf(state) : '';
    if (!exploring.isTrying) return [{ text: advice || say('tryMove') }];
    return [{ text: advice, action: back }];
  }
  return [];
}

function describePoint(state: GomokuState, index: number): CellView {
  const { say, shown, area, aim, engine } = state;
  const { refused } = state.play;
  const point = pointAt(area, index);
  const { color, isGhost, isForbidden, choice, shape, text } =
    state.scene.points.get(indexOf(shown.size, point.x, point.y)) ?? {};
  const words = [
    nameOf(shown.size, point),
    color && !isGhost && say(color),
    isForbidden && say('forbidden'),
    shape && say(shape),
    text,
    choice && say('variation'),
  ];
  const isAimed = aim.point !== undefined && isSameCell(pointIn(area, aim.point), point);
  return {
    label: words.filter(Boolean).join(' '),
    marks: {
      hint: isSameCell(engine.hinted, point),
      aimed: isAimed && ['key', 'aiming', 'aimed'].includes(aim.kind),
      cursor: index === state.cursor && (aim.kind === 'key' || !state.replay.isOpen),
      choice: choice !== undefined,
      refused: refused?.isFresh === true && isSameCell(refused.point, point),
    },
  };
}

export function viewOf(state: GomokuState, actions: GomokuActions): GameView {
  const { say, shown, cursor, source, replay, reservedBars } = state;
  const chooseGame = state.offers.games ? actions.chooseGame : undefined;
  const comment = shown.comment.slice(0, LONGEST_SPOKEN);
  const info = source && caption(say, source, chooseGame);
  // A board in play has a full toolbar. Its caption goes below, unless a page has left no room there.
  const hasRoom = state.kind === 'position' && state.notes && reservedBars !== USUAL_BARS;
  const isInfoBelow = state.kind === 'rounds' || hasRoom;
  const holdsBars = reservedBars === USUAL_BARS + (state.notes ? NOTES_HEIGHT : 0);
  return {
    classes: [
      state.switches.coordinates ? 'coordinates' : '',
      state.exploring ? 'exploring' : '',
      state.awaited ? 'awaiting' : '',
      state.unfoldNotes ? 'quoting' : '',
      holdsBars ? 'holds-bars' : '',
      info && !isInfoBelow ? 'captioned' : '',
    ],
    isBare: state.kind === 'diagram' && !state.exploring,
    counters: countersOf(state),
    caption: isInfoBelow ? undefined : info,
    controls: controlsOf(state, actions),
    name: say('gomoku-board'),
    label: say('gomoku-board'),
    ...promptOf(state),
    action: actionOf(state, actions),
    spoken: replay.isOpen ? `${lastMoveText(say, shown)} ${comment}` : (hintText(state) ?? comment),
    remarks: remarksOf(state, actions),
    grid: {
      size: sizeOfArea(state.area),
      cursor,
      moveCursor: actions.moveCursor,
      isReadOnly: replay.isOpen ? !state.exploring : shown.result !== null,
      describe: (index) => describePoint(state, index),
    },
    footer: [state.notes && notes({ say, ...state.notes }), isInfoBelow ? info : undefined],
  };
}
