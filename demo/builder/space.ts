import catalog from 'virtual:catalog';
import type { Game } from '../../integrations/catalog.js';
import type { Size } from '../../src/core/grid.js';

/** Both sides of embed.html's padding. */
const EMBED_PADDING = 8;

export interface Shape extends Size {
  /** Pixels of height above or below that of the usual bars. Negative if the game has fewer. */
  moreBars: number;
  /** The board's width over its height, where it has a `ratio`. */
  boardRatio?: number;
}

/** A game is `width * ratio + extra` pixels high. */
interface Proportions {
  ratio: number;
  extra: number;
}

export function proportionsOf(
  { rim, wall }: Game,
  { columns, rows, moreBars, boardRatio }: Shape,
): Proportions {
  const ratio = boardRatio ? 1 / boardRatio : (rows + rim) / (columns + rim);
  return { ratio, extra: catalog.bars + wall * (1 - ratio) + moreBars };
}

function height(width: string, { ratio, extra }: Proportions): string {
  const scale = ratio === 1 ? '' : ` * ${Number(ratio.toFixed(4))}`;
  return `calc(${width}${scale} + ${Number(extra.toFixed(1))}px)`;
}

const lengthOf = (width: string): string =>
  width.replace(/^([\d.]+)\s*(.*)/, (_, number, unit) => number + (unit || 'px'));

function heightAt(width: string, proportions: Proportions, fit?: string): string {
  const length = lengthOf(width);
  const fitted = length === '100%' ? length : `min(100%,${length})`;
  const wanted = height(fitted, proportions);
  return fit === 'width' ? wanted : `min(100svh,${wanted})`;
}

/** The style that holds a game's place until the script has come. A child picture adds nothing to it. */
export const reservation = (width: string, proportions: Proportions, fit?: string): string =>
  `display:block;contain:var(--parlor-ready,strict);padding-bottom:var(--parlor-ready,${heightAt(width, proportions, fit)})`;

/** The style of a box round an iframe whose width is not in pixels. Only padding can follow that. */
export const fluidBox = (width: string, proportions: Proportions, fit?: string): string =>
  `position:relative;max-width:100%;width:${lengthOf(width)};padding-top:${heightAt(width, proportions, fit)}`;

/** The box of an iframe round a game. Its style makes it shorter on a narrow or low screen. */
export function frameBox(gameWidth: number, { ratio, extra }: Proportions, fit?: string) {
  const limits = fit === 'width' ? 'max-width:100%' : 'max-width:100%;max-height:100svh';
  const width = gameWidth + EMBED_PADDING;
  // Rounded up, and one more: a frame that is a fraction of a pixel too short gets a scroll bar.
  const framed = { ratio, extra: Math.ceil(extra + EMBED_PADDING * (1 - ratio)) + 1 };
  return {
    width: `${width}`,
    height: `${Math.ceil(width * ratio + framed.extra)}`,
    style: `border:0;${limits};height:${height(`min(100vw,${width}px)`, framed)}`,
  };
}
