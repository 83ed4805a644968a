import { css, type TemplateResult } from 'lit';
import type { Stats } from '../../core/saves/achievements.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { type Action, iconButton } from './buttons.js';
import { html } from './html.js';
import { CLOSE } from './icons.js';

export interface StatsPanel {
  stats: Stats;
  /** Only a daily game has them. */
  hasStreaks: boolean;
  transfer?: Action;
  close(): void;
}

export function statsFigures(
  say: Say<CommonKey>,
  stats: Stats,
  hasStreaks: boolean,
): TemplateResult {
  const figure = (key: CommonKey, value: number): TemplateResult =>
    html`<div>
      <dt>${say(key)}</dt>
      <dd>${value}</dd>
    </div>`;
  const streaks = [figure('streak', stats.streak), figure('bestStreak', stats.bestStreak)];
  return html`<dl class="figures">
    ${figure('gamesPlayed', stats.played)}${figure('gamesWon', stats.won)}
    ${hasStreaks ? streaks : []}
  </dl>`;
}

export const statsPanel = (
  say: Say<CommonKey>,
  { transfer, ...panel }: StatsPanel,
): TemplateResult =>
  html`<div part="stats" role="group" aria-label=${say('stats')}>
    ${statsFigures(say, panel.stats, panel.hasStreaks)}
    ${iconButton({ label: say('close'), icon: CLOSE, run: panel.close })}
    ${transfer && html`<button class="transfer" @click=${transfer.run}>${transfer.label}</button>`}
  </div>`;

export const statsStyles = css`
  [part='stats'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-top: 8px;
    padding: 8px 4px 8px 8px;
    border-radius: var(--_radius);
    background: var(--_tint);
  }
  /* The column beside the board has no room for both. */
  .beside:has([part='stats']) .result {
    display: none;
  }
  .beside:has([part='stats']) .strip:not(.noticed) {
    min-height: 0;
  }
  .figures {
    display: flex;
    flex: 1;
    gap: 4px;
    margin: 0;
    text-align: center;
  }
  .figures > div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: flex-end;
    min-width: 0;
    font-size: calc(11em / 13);
    overflow-wrap: anywhere;
  }
  .figures dd {
    margin: 0;
    font-size: calc(22em / 11);
    font-weight: 700;
  }
  .transfer {
    flex-basis: 100%;
    min-height: var(--_target);
    margin-bottom: -4px;
    color: var(--_accent-text);
    font-weight: 600;
    text-decoration: underline;
  }
`;
