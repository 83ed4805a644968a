// Short animations in answer to the player. They remove what they add.
import { range } from '../../core/grid.js';
import { detach } from './detach.js';

const CONFETTI_PIECES = 36;
const CONFETTI_COLORS = ['var(--_accent)', '#ffd54f', '#ff7a8a', '#6ec6ff', '#fff'];

const between = (least: number, most: number): number => least + Math.random() * (most - least);

/** Shakes the element to show a refusal, or blinks it under reduced motion. */
export function nudge(element: Element | null, mayAnimate: boolean): void {
  const keyframes = mayAnimate
    ? { translate: ['0', '-4px', '4px', '-2px', '0'] }
    : { opacity: [0.2], offset: [0.5] };
  element?.animate(keyframes, 240);
}

function throwPiece(box: HTMLElement, index: number): Promise<unknown> {
  const piece = box.appendChild(document.createElement('span'));
  piece.style.background = CONFETTI_COLORS[index % CONFETTI_COLORS.length];
  const drift = between(-45, 45);
  const turn = between(-720, 720);
  const flight = [
    { left: '50%', top: '100%', rotate: '0deg', easing: 'cubic-bezier(.1,.7,.4,1)' },
    {
      left: `${50 + drift}%`,
      top: `${between(4, 55)}%`,
      opacity: 1,
      offset: 0.45,
      easing: 'ease-in',
    },
    { left: `${50 + drift * 1.2}%`, top: '90%', rotate: `${turn}deg`, opacity: 0 },
  ];
  return piece.animate(flight, { duration: between(1000, 1500), fill: 'forwards' }).finished;
}

/** Throws a handful of confetti up over the stage. */
export async function celebrate(stage: Element): Promise<void> {
  const box = Object.assign(document.createElement('div'), { className: 'confetti screen-only' });
  stage.append(box);
  await Promise.allSettled(range(CONFETTI_PIECES).map((index) => throwPiece(box, index)));
  detach(box);
}
