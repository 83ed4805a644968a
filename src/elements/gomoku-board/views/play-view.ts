import { type Gomoku, otherColor } from '../../../core/gomoku/gomoku.js';
import type { LinkMode } from '../../../core/gomoku/modes/link.js';
import type { PlayMode } from '../../../core/gomoku/modes/play.js';
import { roundsWon } from '../../../core/gomoku/rounds.js';
import { fewestMovesCounters, timeCounter } from '../../base/view-parts.js';
import type { Action } from '../../templates/buttons.js';
import type { Counter } from '../../templates/counter.js';
import { lastMoveText, LONGEST_SPOKEN } from '../narration.js';
import { adviceOf } from './advice.js';
import { withStone } from './caption.js';
import {
  boardControls,
  fileControls,
  numbersControl,
  opponentControls,
  playControls,
} from './controls.js';
import type { GomokuState, ModeView } from './state.js';
import { lastChoiceText, playerName, swap2View } from './swap2-view.js';

/** About what the prompt's two lines hold on a phone. */
const LONGEST_QUOTED = 80;

/** Games from an empty board have a tally, and those from the author's position a clock. */
function countersOf({ say, board }: GomokuState): Counter[] {
  const { session, library } = board.host;
  const best = fewestMovesCounters(say, library.earnings.best);
  if (board.files.isNamed) return [timeCounter(say, session.elapsed), ...best];
  const { game } = session;
  const tally = (['black', 'white'] as const).map((seat): Counter => {
    const rounds = roundsWon(library.state.carried, game, seat);
    // Under Swap2 nobody has a colour until it is taken.
    const value = game.isOpening ? rounds : withStone(game.seatOf(seat), rounds);
    return { name: 'score', label: playerName(say, game, seat), value };
  });
  return [...tally, ...best];
}

function resultText(
  { say }: GomokuState,
  { winner, result, settings: { opponent } }: Gomoku,
): string {
  if (!winner) return say('draw');
  if (!opponent) return say('wins', { color: say(winner) });
  return say(result === 'loss' ? 'computerWins' : 'youWin');
}

function promptOf(state: GomokuState, game: Gomoku): Pick<ModeView, 'title' | 'detail'> {
  const { say, board, shown } = state;
  const { turn, settings } = game;
  if (game.result) {
    return { title: resultText(state, game), detail: say('movesMade', { count: game.moves }) };
  }
  const isYours = otherColor(game.seatToAct) === settings.opponent;
  const title = board.computer.isThinking
    ? withStone(turn, say('thinking'), 'thinking')
    : withStone(turn, isYours ? say('yourMove') : say('toMove', { color: say(turn) }));
  const quoted = state.unfoldNotes && shown.comment.slice(0, LONGEST_SPOKEN);
  const help = say(settings.rules === 'standard' ? 'exactHelp' : 'gomokuHelp');
  return { title, detail: adviceOf(state) ?? (quoted || help) };
}

/** The one thing that the reader is most likely to want next. */
function actionOf(state: GomokuState, { settings, moves, result }: Gomoku): Action | undefined {
  const { say, board, unfoldNotes, actions } = state;
  if (result) return undefined;
  if (unfoldNotes && state.shown.comment.length > LONGEST_QUOTED) {
    return { label: say('more'), run: unfoldNotes };
  }
  // Offered until the second stone, as a lone reader may be waiting for a reply to the first.
  const mayBeAlone = !settings.opponent && moves < 2 && !board.files.isNamed && !board.source;
  if (!mayBeAlone || !state.showsControl('opponent')) return undefined;
  const run = (): void => actions.pick('opponent', otherColor(settings.first));
  return { label: say('playComputer'), run };
}

export function playView(
  state: GomokuState,
  mode: PlayMode,
  send: () => unknown = state.actions.sendInvite,
): ModeView {
  const { game } = state.board.host.session;
  return {
    ...promptOf(state, game),
    ...swap2View(state, mode),
    action: actionOf(state, game),
    counters: countersOf(state),
    controls: [
      ...playControls(state, mode),
      ...opponentControls(state, mode, send),
      ...boardControls(state),
      numbersControl(state),
      ...fileControls(state),
    ],
  };
}

export function linkView(state: GomokuState, link: LinkMode): ModeView {
  const { say, shown, board, actions } = state;
  const send = async (): Promise<void> => {
    if (await actions.sendInvite()) link.markSent();
  };
  const view = { ...playView(state, link, send), sharedUrl: actions.inviteUrl };
  const { game } = board.host.session;
  const { result, turn } = game;
  const lastMove = lastChoiceText(say, game) || lastMoveText(say, shown);
  if (link.stage === 'received') {
    return result || game.isOpening ? view : { ...view, detail: adviceOf(state) ?? lastMove };
  }
  const isSent = link.stage === 'sent';
  const maySend = !isSent && state.showsControl('invite');
  const action = maySend ? { label: say('sendMove'), run: send } : undefined;
  if (result) return { ...view, action };
  return isSent
    ? { ...view, title: withStone(turn, say('waitingForReply')), detail: lastMove }
    : { ...view, action, title: withStone(otherColor(turn), lastMove), detail: say('sendOrUndo') };
}
