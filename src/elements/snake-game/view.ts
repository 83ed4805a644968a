import { html } from 'lit/html.js';
import type { Snake } from '../../core/snake/snake.js';
import type { View } from '../shared/frame.js';
import { PAUSE, PLAY } from '../shared/icons.js';
import type { Kit } from '../shared/kit.js';
import { counter, timeText, withCurrent } from '../shared/toolbar.js';
import type { SnakeDriver } from './driver.js';
import { pad } from './input.js';
import { surroundings } from './narration.js';

export function viewOf(kit: Kit<Snake>, driver: SnakeDriver): View {
  const { table, screen, memory } = kit;
  const { say } = kit.voice;
  const { status, game, session } = table;
  const { speed, target, edges } = game.settings;
  const isOver = status === 'over';
  const isPlaying = status === 'playing';
  const paused = status === 'paused' ? say('paused') : '';
  const next = say(isPlaying ? 'pause' : paused ? 'continue' : 'start');
  const score = `${say('score')} ${game.score}`;
  const help = say(speed ? 'snakeHelp' : 'stepHelp');
  const speeds: [number, string][] = [
    [5, say('slow')],
    [8, say('normal')],
    [12, say('fast')],
  ];
  // A finger has no Space key, so the pad continues a paused game too.
  const press = (direction: number): void => {
    screen.focusBoard();
    driver.start();
    driver.turn(direction);
  };
  return {
    classes: edges,
    counters: [screen.timeCounter(), counter(say('best'), memory.bestFor(game) ?? 0)],
    controls: [
      {
        name: 'pause',
        label: next,
        icon: isPlaying ? PAUSE : PLAY,
        isHidden: isOver,
        run: () => driver.toggle(),
      },
      {
        name: 'speed',
        options: withCurrent(speeds, speed),
        value: speed,
        run: (value) => table.choose('speed', value),
      },
    ],
    label: help,
    title: isOver ? say(game.result === 'win' ? 'won' : 'gameOver') : paused,
    detail: isOver ? `${score} · ${timeText(session.elapsed)}` : help,
    spoken: isOver || speed ? paused : `${surroundings(kit)} ${score}`,
    overlay: html`<div class="cover" aria-hidden="true">
      <span class="ring"></span>
      <b part="cover">${isPlaying ? driver.beatsLeft || null : isOver ? null : next}</b>
    </div>`,
    aside: [
      isOver ? '' : pad(kit, press),
      counter(say('score'), screen.shown.score + (target ? `/${target}` : '')),
    ],
  };
}
