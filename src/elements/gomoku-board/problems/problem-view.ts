// What a board that poses problems shows in place of a game's prompt, counters and controls.
import { css, html, type TemplateResult } from 'lit';
import { nextOpen } from '../../../core/gomoku/problems/progress.js';
import type { GameView } from '../../base/game-view.js';
import { type Action, iconButton } from '../../templates/buttons.js';
import { LEFT, RIGHT } from '../../templates/icons.js';
import type { Remark } from '../../templates/remarks.js';
import { lightDark } from '../../templates/scheme.js';
import { withStone } from '../caption.js';
import type { GomokuState } from '../state.js';
import type { ProblemController } from './problem-controller.js';

export interface ProblemState extends GomokuState {
  problems: Pick<ProblemController, 'count' | 'progress' | 'problem' | 'goTo' | 'startOver'>;
  /** Whether the author has a `heading` or an `intro`. */
  hasOffer: boolean;
  showSolution(): void;
}

interface Words {
  /** The title, as text. */
  said: string;
  title?: unknown;
  detail: string;
}

const isWon = ({ problems }: ProblemState): boolean =>
  problems.progress.solved.length === problems.count;

const wasSolutionSeen = ({ problems: { progress } }: ProblemState): boolean =>
  progress.shown.includes(progress.current);

const verdict = (kind: string, said: string, detail: string): Words => ({
  said,
  title: html`<span part="verdict" class=${kind}>${said}</span>`,
  detail,
});

function taskOf({ say, problems }: ProblemState): string {
  const { isBare, game } = problems.problem!;
  return say(isBare ? 'toPlayAndWin' : 'toPlay', { color: say(game.turn) });
}

const hasAdvice = ({ aim, play, engine }: ProblemState): boolean =>
  Boolean(aim.kind === 'aimed' || play.refused?.reason || engine.hinted);

function wordsOfOpenTry(view: GameView, state: ProblemState): Words {
  const { say, play, engine, problems } = state;
  const { turn, history } = state.progress.game;
  // The author has posed a game that is over.
  if (problems.problem!.game.result) return { said: say('noSolution'), detail: '' };
  if (!play.isPersonsTurn || engine.isThinking) {
    return { said: '', title: withStone(turn, say('thinking'), 'thinking'), detail: '' };
  }
  const said = history.length ? say('rightSoFar') : taskOf(state);
  const help = say(history.length ? 'findNextMove' : 'findMove');
  return { said, title: withStone(turn, said), detail: hasAdvice(state) ? view.detail : help };
}

function wordsOf(view: GameView, state: ProblemState): Words {
  const { say, problems } = state;
  const { count, progress } = problems;
  const tally = count > 1 ? say('solvedOf', { number: progress.solved.length, count }) : '';
  if (isWon(state)) return { said: say('rightAnswer'), detail: tally };
  if (!progress.ending) return wordsOfOpenTry(view, state);
  if (progress.ending === 'wrong') return verdict('wrong', say('wrongAnswer'), say('notTheMove'));
  const detail = wasSolutionSeen(state) ? say('notCounted') : tally;
  if (progress.ending === 'shown') return { said: say('solutionShown'), detail };
  return verdict('right', say('rightAnswer'), detail);
}

function actionOf(state: ProblemState): Action | undefined {
  const { say, problems } = state;
  const { count, progress } = problems;
  const next = nextOpen(progress, count);
  if (!progress.ending && !isWon(state)) return undefined;
  if (next !== undefined && progress.ending !== 'wrong') {
    return { label: say('nextProblem'), run: () => problems.goTo(next) };
  }
  if (progress.ending === 'right' || isWon(state)) {
    return { label: say('startOver'), run: () => problems.startOver() };
  }
  return { label: say('retry'), run: () => problems.goTo(progress.current) };
}

function remarksOf(state: ProblemState, { said, detail }: Words): Remark[] {
  const { say, replay, problems, hasOffer } = state;
  // The replay bar takes the prompt's place, so the way on from a solution stands below it.
  if (replay.isOpen) {
    const isShown = problems.progress.ending === 'shown';
    return isShown ? [{ text: say('solutionShown'), action: actionOf(state) }] : [];
  }
  // Until the first move the author's offer takes that place, and the task must still be set.
  const isCovered = hasOffer && !state.progress.game.history.length && !isWon(state);
  return isCovered ? [{ text: hasAdvice(state) ? detail : said || taskOf(state) }] : [];
}

const placeText = ({ say, problems: { progress, count } }: ProblemState): string =>
  say('problemOf', { number: progress.current + 1, count });

function spokenOf(view: GameView, state: ProblemState, { said }: Words): string | undefined {
  if (state.replay.isOpen) return view.spoken;
  const isNewTry = state.problems.count > 1 && !state.progress.game.history.length;
  return [isNewTry && placeText(state), said, view.spoken].filter(Boolean).join(' – ');
}

function setNavigation(state: ProblemState): TemplateResult {
  const { say, problems } = state;
  const { count, progress } = problems;
  const { current, solved } = progress;
  const step = (label: string, icon: string, index: number): TemplateResult =>
    iconButton({
      label,
      icon,
      isDisabled: isWon(state) || index < 0 || index >= count,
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

function controlsOf(view: GameView, state: ProblemState): GameView['controls'] {
  const { say, replay, problems, showSolution } = state;
  const { solved, shown } = problems.progress;
  const kept = view.controls.filter(({ name }) => name !== 'replay' || replay.isOpen);
  return [
    {
      kind: 'item',
      name: 'solve',
      label: say('solve'),
      isHidden: isWon(state),
      run: showSolution,
    },
    {
      kind: 'item',
      name: 'restart',
      label: say('startOver'),
      isHidden: !solved.length && !shown.length,
      run: () => problems.startOver(),
    },
    ...kept.filter(({ name }) => !isWon(state) || (name !== 'replay' && name !== 'hint')),
  ];
}

/** @param view what the board would show of the try as a game */
export function withProblem(view: GameView, state: ProblemState): GameView {
  const { problem, count } = state.problems;
  if (!problem) return view;
  const words = wordsOf(view, state);
  const { said, title = said, detail } = words;
  return {
    ...view,
    title,
    detail,
    counters: [],
    caption: count > 1 ? setNavigation(state) : undefined,
    controls: controlsOf(view, state),
    action: actionOf(state),
    remarks: remarksOf(state, words),
    spoken: spokenOf(view, state, words),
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
    font-size: 14px;
    line-height: 16px;
    text-align: center;
    white-space: nowrap;
  }
  [part='problems'] b {
    font-size: inherit;
  }
  [part='problems'] small {
    min-width: 52px;
    font-size: 11px;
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
