// What Swap2 adds to a game's view: who the players are, what to place, and the choice of colour.
import { css, type TemplateResult } from 'lit';
import type { Color, Gomoku } from '../../../core/gomoku/gomoku.js';
import type { PlayMode } from '../../../core/gomoku/modes/play.js';
import { choiceOfMove } from '../../../core/gomoku/swap2.js';
import type { Say } from '../../../i18n/translate.js';
import { pressOf } from '../../templates/buttons.js';
import { html } from '../../templates/html.js';
import type { GomokuKey } from '../catalog.js';
import { adviceOf } from './advice.js';
import { withStone } from './caption.js';
import type { GomokuState, ModeView } from './state.js';

export function playerName(say: Say<GomokuKey>, { settings }: Gomoku, seat: Color): string {
  if (settings.opponent) return say(seat === settings.opponent ? 'computer' : 'you');
  return settings['opening-rule'] ? say('player', { number: seat === 'black' ? 1 : 2 }) : say(seat);
}

/** Who has taken which colour, until the next stone is placed. */
export function lastChoiceText(say: Say<GomokuKey>, game: Gomoku): string {
  const choice = choiceOfMove(game.history.at(-1));
  if (!choice) return '';
  if (choice === 'add') return say('addTwoHelp');
  const [black, white] = (['black', 'white'] as const).map((color) =>
    playerName(say, game, game.seatOf(color)),
  );
  return say('colorsTaken', { black, white });
}

function choiceButtons({ say, actions }: GomokuState, mode: PlayMode): TemplateResult {
  const buttons = mode.choices.map((choice) => {
    const label = say(choice === 'add' ? 'addTwo' : choice);
    const press = pressOf({ run: () => mode.takeChoice(choice) }, actions.focusBoard);
    return html`<button @click=${press}>
      ${choice === 'add' ? label : withStone(choice, label)}
    </button>`;
  });
  return html`<div part="choices" role="group" aria-label=${say('takeColor')}>${buttons}</div>`;
}

/** What replaces the prompt of an ordinary game. */
export function swap2View(state: GomokuState, mode: PlayMode): Partial<ModeView> {
  const { say, board } = state;
  const { game } = board.host.session;
  if (!game.settings['opening-rule'] || board.replay.isOpen) return {};
  const player = playerName(say, game, game.seatToAct);
  const isPair = !game.settings.opponent;
  if (game.winner && isPair) {
    return { title: say('wins', { color: playerName(say, game, game.seatOf(game.winner)) }) };
  }
  if (game.result || board.computer.isThinking) return {};
  if (mode.choices.length) {
    const title = isPair ? player : undefined;
    return { title, detail: say('takeColor'), aside: choiceButtons(state, mode) };
  }
  const help = game.moves < 3 ? say('placeThreeHelp') : say('addTwoHelp');
  const detail = adviceOf(state) ?? (game.isOpening ? help : lastChoiceText(say, game));
  return {
    ...(isPair && { title: withStone(game.turn, say('toMove', { color: player })) }),
    ...(detail && { detail }),
  };
}

export const swap2Styles = css`
  /* The buttons take a row of their own before they break a word of the prompt. */
  .strip:has([part='choices']) {
    flex-wrap: wrap;
    row-gap: 4px;
  }
  .strip:has([part='choices']) [part='prompt'] {
    flex: 999 1 min-content;
    overflow-wrap: normal;
  }
  .strip:has([part='choices']) b {
    white-space: nowrap;
  }
  [part='choices'] {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    gap: 4px;
  }
  [part='choices'] button {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    min-width: var(--_target);
    min-height: var(--_target);
    padding: 0 8px;
    border: 1px solid #8888;
    font-weight: 600;
  }
`;
