// The line above a board that says whose game it is, and offers the other games of its file.
import { css, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GameSource } from '../../../core/gomoku/game-source.js';
import type { Color } from '../../../core/gomoku/gomoku.js';
import type { GameInfo } from '../../../core/gomoku/tree/index.js';
import type { Say } from '../../../i18n/translate.js';
import { html } from '../../templates/html.js';
import type { GomokuKey } from '../catalog.js';

const LONGEST_FIELD = 120;
/** The list holds this many games on each side of the one on show. */
const GAMES_IN_REACH = 250;

const clipped = (text = ''): string => text.slice(0, LONGEST_FIELD);

const joined = (fields: (string | undefined)[], between: string): string =>
  fields.map(clipped).filter(Boolean).join(between);

/** Words with a small stone before them. */
export const withStone = (color: Color, words: unknown, motion = ''): TemplateResult =>
  html`<span class="stone ${color} ${motion}">${words}</span>`;

/** SGF's codes, such as `B+R`, in words. Anything else is as the file has it. */
function resultText(say: Say<GomokuKey>, result = ''): string {
  if (/^(0|draw|jigo)$/i.test(result)) return say('draw');
  if (!/^[BW]\+/i.test(result)) return result === '?' ? '' : result;
  return say('hasWon', { color: say(/^B/i.test(result) ? 'black' : 'white') });
}

const playersText = ({ black, white }: GameInfo): string => joined([black, white], ' – ');

function players(say: Say<GomokuKey>, info: GameInfo): unknown[] {
  return (['black', 'white'] as const).map((color) => {
    const name = joined([info[color], info[`${color}Rank`]], ' ');
    const words = html`<span class="unseen">${say(color)}</span> <bdi>${name}</bdi>`;
    return info[color] ? withStone(color, words) : nothing;
  });
}

function gameList(
  say: Say<GomokuKey>,
  { file: { games }, tree }: GameSource,
  choose: (number: number) => void,
): TemplateResult {
  const index = games.indexOf(tree);
  const first = Math.max(0, index - GAMES_IN_REACH);
  const options = games.slice(first, index + GAMES_IN_REACH).map((game, offset) => {
    const number = first + offset + 1;
    const name = playersText(game.info) || clipped(game.info.title);
    const place = say('gameOf', { number, count: games.length });
    return html`<option value=${number} .selected=${live(game === tree)}>
      ${joined([place, name], ' · ')}
    </option>`;
  });
  const onChange = (event: Event): void =>
    choose(Number((event.target as HTMLSelectElement).value));
  return html`<select aria-label=${say('game')} @change=${onChange}>
    ${options}
  </select>`;
}

/** @param choose given if the reader may pick another game */
export function caption(
  say: Say<GomokuKey>,
  source: GameSource,
  choose?: (number: number) => void,
): TemplateResult | undefined {
  const { info } = source.tree;
  const hasPlayers = playersText(info) !== '';
  const details = joined(
    [resultText(say, info.result), hasPlayers ? info.title : '', info.event, info.date],
    ' · ',
  );
  const names = hasPlayers ? players(say, info) : clipped(info.title);
  const headline = choose && source.file.games.length > 1 ? gameList(say, source, choose) : names;
  if (!headline && !details) return undefined;
  return html`<div part="info" title=${joined([playersText(info), details], '\n')}>
    ${headline ? html`<p class="headline">${headline}</p>` : nothing}
    ${details ? html`<p dir="auto">${details}</p>` : nothing}
  </div>`;
}

export const captionStyles = css`
  [part='info'] {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    height: 100%;
    font-size: calc(12em / 13);
    line-height: calc(16 / 12);
  }
  .footer [part='info'] {
    height: max(40px, 3em);
    padding-inline: 4px;
  }
  @container (max-width: 440px) {
    .captioned [part='counter'] {
      display: none;
    }
  }
  .beside.captioned [part='counter'] {
    display: none;
  }
  [part='info'] p,
  [part='info'] .stone {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .headline {
    display: flex;
    gap: 10px;
    font-size: calc(14em / 12);
    font-weight: 600;
    line-height: calc(18 / 14);
  }
  .headline select {
    min-width: 0;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    outline-offset: -2px;
    text-overflow: ellipsis;
  }
  .headline option {
    color: CanvasText;
    background: Canvas;
  }
`;
