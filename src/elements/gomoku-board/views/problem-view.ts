// What a board that poses problems shows in place of a game's prompt, counters and controls.
import { css, type TemplateResult } from 'lit';
import type { ProblemMode } from '../../../core/gomoku/modes/problem.js';
import { nextOpen } from '../../../core/gomoku/problems/progress.js';
import type { GameView } from '../../base/game-view.js';
import { type Action, iconButton } from '../../templates/buttons.js';
import { html } from '../../templates/html.js';
import { LEFT, RIGHT } from '../../templates/icons.js';
import type { Remark } from '../../templates/remarks.js';
import { lightDark } from '../../templates/scheme.js';
import { adviceOf } from './advice.js';
import { withStone } from './caption.js';
import { fileControls, numbersControl, playControls } from './controls.js';
import type { GomokuState, ModeView } from './state.js';

export interface ProblemState extends GomokuState {
  problems: ProblemMode;
  /** What any board would tell a screen reader now. */
  spoken?: string;
}

interface Words {
  /** The title, as text. */
  said: string;
  title?: unknown;
  detail: string;
}

const wasSolutionSeen = ({ problems: { progress } }: ProblemState): boolean =>
  progress.shown.includes(progress.current);

const verdict = (kind: string, said: string, detail: string): Words => ({
  said,
  title: html`<span part="verdict" class=${kind}>${said}</span>`,
  detail,
});

function taskOf({ say, problems }: ProblemState): string {
  const { isBare, game, goal } = problems.problem!;
  const color = say(game.turn);
  if (goal === 'fours') return say('toWinByFours', { color });
  return say(isBare ? 'toPlayAndWin' : 'toPlay', { color });
}

function wordsOfOpenTry(state: ProblemState): Words {
  const { say, board, problems } = state;
  const { turn, history } = board.host.session.game;
  // The author has posed a game that is over.
  if (problems.problem!.game.result) return { said: say('noSolution'), detail: '' };
  if (!problems.isPersonsTurn || board.computer.isThinking) {
    return { said: '', title: withStone(turn, say('thinking'), 'thinking'), detail: '' };
  }
  const said = history.length ? say('rightSoFar') : taskOf(state);
  const help = say(history.length ? 'findNextMove' : 'findMove');
  return { said, title: withStone(turn, said), detail: adviceOf(state) ?? help };
}

function wordsOf(state: ProblemState): Words {
  const { say, problems } = state;
  const { count, progress } = problems;
  const tally = count > 1 ? say('solvedOf', { number: progress.solved.length, count }) : '';
  if (problems.isComplete) return { said: say('rightAnswer'), detail: tally };
  if (!progress.ending) return wordsOfOpenTry(state);
  if (progress.ending === 'wrong') {
    return verdict(
      'wrong',
      say('wrongAnswer'),
      say(problems.hasBrokenGoal ? 'notAFour' : 'notTheMove'),
    );
  }
  const detail = wasSolutionSeen(state) ? say('notCounted') : tally;
  if (progress.ending === 'shown') return { said: say('solutionShown'), detail };
  return verdict('right', say('rightAnswer'), detail);
}

function actionOf(state: ProblemState): Action | undefined {
  const { say, problems } = state;
  const { count, progress } = problems;
  const next = nextOpen(progress, count);
  if (!progress.ending && !problems.isComplete) return undefined;
  if (next !== undefined && progress.ending !== 'wrong') {
    return { label: say('nextProblem'), run: () => problems.goTo(next) };
  }
  if (progress.ending === 'right' || problems.isComplete) {
    return { label: say('startOver'), run: () => problems.startOver() };
  }
  return { label: say('retry'), run: () => problems.goTo(progress.current) };
}

/**
 * The replay bar replaces the prompt, so the button that goes on from a solution is below it. A set
 * that is solved and not won says why.
 */
function remarksOf(state: ProblemState): Remark[] {
  const { say, board, problems } = state;
  const isShown = board.replay.isOpen && problems.progress.ending === 'shown';
  if (isShown) return [{ text: say('solutionShown'), action: actionOf(state) }];
  const numbers = problems.missingGames.join(', ');
  return numbers ? [{ text: say('unreadGames', { numbers, cause: '' }) }] : [];
}

const placeText = ({ say, problems: { progress, count } }: ProblemState): string =>
  say('problemOf', { number: progress.current + 1, count });

function spokenOf(state: ProblemState, { said }: Words): string | undefined {
  const { board, problems, spoken } = state;
  if (board.replay.isOpen) return spoken;
  const isNewTry = problems.count > 1 && !board.host.session.game.history.length;
  return [isNewTry && placeText(state), said, spoken].filter(Boolean).join(' – ');
}

function setNavigation(state: ProblemState): TemplateResult {
  const { say, problems } = state;
  const { count, progress } = problems;
  const { current, solved } = progress;
  const step = (label: string, icon: string, index: number): TemplateResult =>
    iconButton({
      label,
      icon,
      isDisabled: problems.isComplete || index < 0 || index >= count,
      run: () => problems.goTo(index),
    });
  const isSolved = solved.includes(current);
  return html`<div part="problems">
    ${step(say('previousProblem'), LEFT, current - 1)}
    <p>
      <b>${placeText(state)}</b>
      <small class=${isSolved ? 'right' : ''}>${say(isSolved ? 'isSolved' : 'isUnsolved')}</small>
    </p>
    ${step(say('nextProblem'), RIGHT, current + 1)}
  </div>`;
}

async function showSolution({ problems, actions }: ProblemState): Promise<void> {
  const outcome = await problems.showSolution();
  if (outcome === 'shown') actions.playReplay();
  if (outcome === 'none') actions.notify('noSolution');
}

function controlsOf(state: ProblemState): GameView['controls'] {
  const { say, board, problems } = state;
  const { solved, shown } = problems.progress;
  const kept = playControls(state, problems).filter(
    ({ name }) => name !== 'replay' || board.replay.isOpen,
  );
  return [
    {
      kind: 'item',
      name: 'solve',
      label: say('solve'),
      isHidden: problems.isComplete,
      run: () => showSolution(state),
    },
    {
      kind: 'item',
      name: 'restart',
      label: say('startOver'),
      submenu: 'more',
      isHidden: !solved.length && !shown.length,
      run: () => problems.startOver(),
    },
    ...(problems.isComplete ? [] : kept),
    numbersControl(state),
    ...fileControls(state),
  ];
}

export function problemView(state: ProblemState): ModeView & Pick<GameView, 'caption' | 'spoken'> {
  const words = wordsOf(state);
  const { said, title = said, detail } = words;
  return {
    title,
    detail,
    counters: [],
    caption: state.problems.count > 1 ? setNavigation(state) : undefined,
    controls: controlsOf(state),
    action: actionOf(state),
    remarks: remarksOf(state),
    spoken: spokenOf(state, words),
    sharedResult: state.problems.isComplete ? state.say('mySolution') : undefined,
  };
}

export const problemStyles = css`
  [part='problems'] {
    display: flex;
    align-items: center;
    min-width: 0;
    height: 100%;
    /* As its arrows point. */
    direction: ltr;
  }
  [part='problems'] :is(b, small) {
    unicode-bidi: plaintext;
  }
  [part='problems'] p {
    display: grid;
    font-size: calc(14em / 13);
    line-height: calc(16em / 14);
    text-align: center;
    white-space: nowrap;
  }
  [part='problems'] b {
    font-size: inherit;
  }
  [part='problems'] small {
    min-width: 52px;
    font-size: calc(11em / 14);
  }
  [part='frame'] {
    --_right: ${lightDark('#146c2e', '#7ddc96')};
    --_wrong: ${lightDark('#b3261e', '#ffa39b')};
  }
  [part='problems'] .right,
  [part='verdict'].right {
    color: var(--_right);
  }
  [part='verdict'].wrong {
    color: var(--_wrong);
  }
`;
