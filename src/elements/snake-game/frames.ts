import type { RequestFrame } from '../shared/surface.js';

const FRAME_MILLISECONDS = 1000 / 60;
/** Timers run this long before frame callbacks check the screen's beat again. */
const COAST_MILLISECONDS = 1000;
/** Timers are rounded down, and one that ran before its frame would paint that frame twice. */
const LAG_MILLISECONDS = 1.5;

let frameTime = 0;
let isOnBeat = false;

/**
 * A frame callback sets the page's whole rendering going, which costs as much as the painting and
 * which a desynchronized canvas does not need. So on a screen of 60 Hz, timers keep its beat. Any
 * other screen gets frame callbacks, at its own rate.
 */
export const requestBeat: RequestFrame = (callback) => {
  const since = performance.now() - frameTime;
  if (isOnBeat && since < COAST_MILLISECONDS) {
    setTimeout(callback, FRAME_MILLISECONDS + LAG_MILLISECONDS - (since % FRAME_MILLISECONDS));
  } else {
    requestAnimationFrame((time) => {
      isOnBeat = Math.abs(time - frameTime - FRAME_MILLISECONDS) < 1;
      frameTime = time;
      callback();
    });
  }
};
