import type { TemplateResult } from 'lit';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { iconButton } from './buttons.js';
import { html } from './html.js';
import { FIRST, LAST, LEFT, PAUSE, PLAY, RIGHT } from './icons.js';

export interface Playback {
  /** How many moves are on show, and how many there are. */
  readonly at: number;
  readonly end: number;
  readonly isPlaying: boolean;
  seek(move: number): void;
  play(): void;
  pause(): void;
}

export function replayBar(say: Say<CommonKey>, playback: Playback): TemplateResult {
  const { at, end } = playback;
  const jump = (key: CommonKey, icon: string, to: number): TemplateResult =>
    iconButton({
      label: say(key),
      icon,
      isDisabled: to === at || to < 0 || to > end,
      run: () => playback.seek(to),
    });
  const toggle = playback.isPlaying
    ? { label: say('pause'), icon: PAUSE, run: () => playback.pause() }
    : { label: say('play'), icon: PLAY, run: () => playback.play(), isDisabled: !end };
  const slide = (event: Event): void =>
    playback.seek((event.target as HTMLInputElement).valueAsNumber);
  return html`<div part="replay">
    ${jump('first', FIRST, 0)}${jump('back', LEFT, at - 1)}${iconButton(toggle)}
    ${jump('forward', RIGHT, at + 1)}${jump('last', LAST, end)}
    <input type="range" aria-label=${say('moves')} max=${end} .value=${`${at}`} @input=${slide} />
  </div>`;
}
