import { css, html, type TemplateResult } from 'lit';
import type { Stats } from '../../core/saves/achievements.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { iconButton } from './buttons.js';
import { CLOSE } from './icons.js';

export interface StatsPanel {
  stats: Stats;
  /** Only a daily game has them. */
  hasStreaks: boolean;
  close(): void;
}

export function statsPanel(say: Say<CommonKey>, panel: StatsPanel): TemplateResult {
  const { stats } = panel;
  const figure = (key: CommonKey, value: number): TemplateResult =>
    html`<div>
      <dt>${say(key)}</dt>
      <dd>${value}</dd>
    </div>`;
  const streaks = [figure('streak', stats.streak), figure('bestStreak', stats.bestStreak)];
  return html`<div part="stats" role="group" aria-label=${say('stats')}>
    <dl>
      ${figure('gamesPlayed', stats.played)}${figure('gamesWon', stats.won)}
      ${panel.hasStreaks ? streaks : []}
    </dl>
    ${iconButton({ label: say('close'), icon: CLOSE, run: panel.close })}
  </div>`;
}

export const statsStyles = css`
  [part='stats'] {
    display: flex;
    align-items: center;
    margin-top: 8px;
    padding: 8px 4px 8px 8px;
    border-radius: var(--_radius);
    background: var(--_tint);
  }
  [part='stats'] dl {
    display: flex;
    flex: 1;
    gap: 4px;
    margin: 0;
    text-align: center;
  }
  [part='stats'] dl > div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: flex-end;
    min-width: 0;
    font-size: calc(11em / 13);
    overflow-wrap: anywhere;
  }
  [part='stats'] dd {
    margin: 0;
    font-size: calc(22em / 11);
    font-weight: 700;
  }
`;
