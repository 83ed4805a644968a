// The panel of a review: its progress, and then its findings in plain words.
import { css, nothing, type TemplateResult } from 'lit';
import { otherColor } from '../../../core/gomoku/gomoku.js';
import type { Review } from '../../../core/gomoku/modes/review.js';
import { nameOf } from '../../../core/gomoku/points.js';
import type { PlacedFinding } from '../../../core/gomoku/problems/review-tree.js';
import type { Say } from '../../../i18n/translate.js';
import type { GameView } from '../../base/game-view.js';
import { iconButton, pressOf } from '../../templates/buttons.js';
import { html } from '../../templates/html.js';
import { CLOSE } from '../../templates/icons.js';
import type { GomokuKey } from '../catalog.js';
import type { GomokuState } from './state.js';

function findingText(say: Say<GomokuKey>, { game }: Review, finding: PlacedFinding): string {
  const { color, point } = finding.played.move!;
  return say(finding.kind === 'missed-win' ? 'missedWin' : 'losingMove', {
    color: say(color),
    point: nameOf(game, point!),
    better: nameOf(game, finding.better),
    other: say(otherColor(color)),
  });
}

function summaryOf(say: Say<GomokuKey>, { progress, result }: Review): string {
  if (!result) return say('reviewing');
  if (progress.done < progress.total) {
    return say('reviewStopped', { number: progress.done, count: progress.total });
  }
  return result.findings.length
    ? say('findings', { count: result.findings.length })
    : say('noFindings');
}

function findingItem(state: GomokuState, review: Review, finding: PlacedFinding): TemplateResult {
  const {
    say,
    board,
    actions: { focusBoard },
  } = state;
  const { node } = board.replay;
  const isCurrent = node && (node === finding.played || finding.proof.includes(node));
  const showMove = pressOf({ run: () => review.showMove(finding) }, focusBoard);
  const showLine = pressOf({ run: () => review.showLine(finding) }, focusBoard);
  return html`<li aria-current=${isCurrent ? 'true' : nothing}>
    <button class="finding" @click=${showMove}>
      <b>${finding.move}</b> <span>${findingText(say, review, finding)}</span>
    </button>
    <button class="proof" @click=${showLine}>${say('showWin')}</button>
  </li>`;
}

function panel(state: GomokuState, review: Review): TemplateResult {
  const {
    say,
    board,
    actions: { focusBoard },
  } = state;
  const { progress, result } = review;
  const close = pressOf({ run: () => board.closeReview() }, focusBoard);
  const stop = pressOf({ run: () => review.stop() }, focusBoard);
  const running = html`<progress
      aria-label=${say('reviewing')}
      max=${progress.total || 1}
      value=${progress.done}
    ></progress>
    <button class="proof" @click=${stop}>${say('stop')}</button>`;
  return html`<section part="review" class="screen-only" aria-label=${say('review')}>
    <header>
      <p>${summaryOf(say, review)}</p>
      ${result ? iconButton({ label: say('closeReview'), icon: CLOSE, run: close }) : running}
    </header>
    <ol>
      ${result?.findings.map((finding) => findingItem(state, review, finding))}
    </ol>
  </section>`;
}

/** Adds the `review` control to a board's view, and the panel once it has been used. */
export function withReview(view: GameView, state: GomokuState): GameView {
  const { say, board } = state;
  const { review, replay } = board;
  const controls: GameView['controls'] = [
    {
      kind: 'item',
      name: 'review',
      label: say('review'),
      isHidden: !board.canReview,
      run: () => board.startReview(),
    },
    ...view.controls,
  ];
  if (!review) return { ...view, controls };
  const here = review.result?.findings.filter(({ played }) => played === replay.node) ?? [];
  const news = review.source
    ? here.map((finding) => findingText(say, review, finding))
    : [summaryOf(say, review)];
  return {
    ...view,
    classes: [...(view.classes ?? []), 'reviewed'],
    controls,
    spoken: [view.spoken, ...news].join(' '),
    footer: [panel(state, review), view.footer],
  };
}

export const reviewStyles = css`
  [part='review'] {
    font-size: calc(14em / 13);
  }
  [part='review'] header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    min-height: var(--_target);
    padding-inline-start: 4px;
    font-weight: 600;
  }
  [part='review'] progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--_accent);
  }
  [part='review'] ol {
    max-height: calc(var(--_target) * 3.5);
    margin: 0;
    padding: 0;
    overflow: auto;
    list-style: none;
  }
  [part='review'] ol:has(li) {
    margin-bottom: 4px;
    border-bottom: 1px solid #8885;
  }
  /* Beside the board there is room for the findings and the moves only without these. */
  .beside.reviewed :is([part='counter'], [type='range']),
  .beside.reviewed:not(.captioned) .counters {
    display: none;
  }
  .beside [part='review'] ol {
    max-height: 116px;
  }
  .beside .proof {
    max-width: 26%;
  }
  [part='review'] li {
    display: flex;
    border-radius: 8px;
  }
  [part='review'] [aria-current] {
    background: var(--_tint);
  }
  [part='review'] :is(.finding, .proof) {
    min-height: var(--_target);
    padding: 4px 8px;
    font-size: calc(13em / 14);
    outline-offset: -2px;
  }
  .finding {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    text-align: start;
  }
  .finding b {
    min-width: 2ch;
    color: var(--_wrong);
    font-size: inherit;
  }
  .proof {
    flex: none;
    max-width: 36%;
    color: var(--_accent-text);
    font-weight: 600;
  }
  [part='moves'] [data-verdict='wrong']::after {
    content: '?';
    font-weight: 700;
  }
  [part='moves'] [data-verdict='wrong']:not([aria-current]) {
    color: var(--_wrong);
  }
`;
