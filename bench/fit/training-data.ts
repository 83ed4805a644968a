// Turns games into the choices that the corrections are fitted to.
import { type Corrections, PAIRS, pairsOf } from '../../src/core/gomoku/engine/corrections.js';
import {
  DECIDED,
  estimate,
  OWN_SHARE,
  pliesToPlainWin,
  THEIR_SHARE,
} from '../../src/core/gomoku/engine/evaluation.js';
import { ATTACK_SHARE, DEFENCE_SHARE, priorityOf } from '../../src/core/gomoku/engine/moves.js';
import { Position } from '../../src/core/gomoku/engine/position.js';
import { MAKES_FIVE, MAKES_OPEN_FOUR, THREATS } from '../../src/core/gomoku/engine/ratings.js';
import { unpack } from '../../src/core/gomoku/engine/shapes.js';
import { BLACK, createField, WHITE } from '../../src/core/gomoku/points.js';
import { range } from '../../src/core/grid.js';
import { finish } from '../../src/core/search.js';
import { square } from '../../src/core/settings.js';
import type { Choice, Option } from './logit.js';

/** A game on 15x15, black first. Each move after the opening has its search's score. */
export interface Played {
  opening: number[];
  moves: { point: number; score: number }[];
}

/** How much score, and how much priority, raise the log odds by one. */
const SCORE_PER_LOGIT = 240;
const PRIORITY_PER_LOGIT = 75;
/** How much of a position's label comes from the next position, and not from its own search. */
const HINDSIGHT = 0.7;
/** A move is compared with this many of the most urgent. */
const RIVALS = 48;

/** The weights of an estimate are the worths of pairs, and then those of both sides' threats. */
export const OWN_THREATS = PAIRS;
export const THEIR_THREATS = PAIRS + THREATS;
export const ESTIMATE_WEIGHTS = PAIRS + 2 * THREATS;

/** Which set of weights a side uses. Under renju, white's set follows black's. */
export const setOf = (rules: string, side: number): number =>
  Number(rules === 'renju' && side === WHITE);

/** The mover's chance at each move, by its search and by what followed. */
function labelsOf({ moves }: Played): number[] {
  const labels = moves.map(({ score }) => 1 / (1 + Math.exp(-score / SCORE_PER_LOGIT)));
  for (let ply = labels.length - 2; ply >= 0; ply--) {
    labels[ply] += HINDSIGHT * (1 - labels[ply + 1] - labels[ply]);
  }
  return labels;
}

const knownPairs: number[][] = Array(1 << 16);
const pairsAt = (position: Position, point: number, side: number): number[] => {
  const shapes = position.shapesOf(point, side);
  knownPairs[shapes] ??= pairsOf(unpack(shapes));
  return knownPairs[shapes];
};

const emptyPoints = ({ points, field }: Position): number[] =>
  points.filter((point) => !field[point]);

/** Whether the side to move wins or loses. */
function outcomeChoice(position: Position, rules: string, side: number, label: number): Choice {
  const other = BLACK + WHITE - side;
  const [own, theirs] = [position.strongestThreat(side), position.strongestThreat(other)];
  const sums = new Float32Array(2 * ESTIMATE_WEIGHTS);
  const [ownSet, theirSet] = [side, other].map((each) => setOf(rules, each) * ESTIMATE_WEIGHTS);
  for (const point of emptyPoints(position)) {
    for (const pair of pairsAt(position, point, side)) sums[ownSet + pair] += OWN_SHARE / 32;
    for (const pair of pairsAt(position, point, other)) sums[theirSet + pair] -= THEIR_SHARE / 32;
  }
  sums[ownSet + OWN_THREATS + own] = 1;
  sums[ownSet + THEIR_THREATS + theirs] = 1;
  const indices = Uint16Array.from(range(sums.length).filter((index) => sums[index]));
  const amounts = Float32Array.from(indices, (index) => sums[index] / SCORE_PER_LOGIT);
  const base = estimate(position, side, own, theirs) / SCORE_PER_LOGIT;
  return [
    { base, indices, amounts, share: label },
    { base: 0, indices: [], amounts: [], share: 1 - label },
  ];
}

/** A point has six pairs of shapes for the side to move, and six for the other. */
const MOVE_AMOUNTS = range(12).map(
  (term) => (term < 6 ? ATTACK_SHARE : DEFENCE_SHARE) / PRIORITY_PER_LOGIT,
);

/** Which point is played. */
function moveChoice(position: Position, rules: string, side: number, played: number): Choice {
  const other = BLACK + WHITE - side;
  const priorityAt = (point: number): number =>
    priorityOf(position.ratings[2 * point + side], position.ratings[2 * point + other]);
  const weightsAt = (point: number, whose: number): number[] =>
    pairsAt(position, point, whose).map((pair) => setOf(rules, whose) * PAIRS + pair);
  const optionAt = (point: number): Option => ({
    base: priorityAt(point) / PRIORITY_PER_LOGIT,
    indices: weightsAt(point, side).concat(weightsAt(point, other)),
    amounts: MOVE_AMOUNTS,
    share: Number(point === played),
  });
  const rivals = emptyPoints(position)
    .filter((point) => point !== played)
    .sort((a, b) => priorityAt(b) - priorityAt(a));
  return [played, ...rivals.slice(0, RIVALS)].map(optionAt);
}

/** The outcomes and moves to fit, from the kinds of position in which a search uses the weights. */
export function trainingDataOf(
  games: Played[],
  rules: string,
  start: Corrections,
): { outcomes: Choice[]; moves: Choice[] } {
  const outcomes: Choice[] = [];
  const moves: Choice[] = [];
  for (const game of games) {
    const position = finish(Position.create(createField(square(15)), rules, start));
    const labels = labelsOf(game);
    let side = BLACK;
    const play = (point: number): void => {
      position.put(point, side);
      side = BLACK + WHITE - side;
    };
    game.opening.forEach(play);
    game.moves.forEach(({ point, score }, ply) => {
      const own = position.strongestThreat(side);
      const theirs = position.strongestThreat(BLACK + WHITE - side);
      if (theirs < MAKES_FIVE && pliesToPlainWin(position, side, own, theirs) < 0) {
        outcomes.push(outcomeChoice(position, rules, side, labels[ply]));
        if (theirs < MAKES_OPEN_FOUR && score > -DECIDED)
          moves.push(moveChoice(position, rules, side, point));
      }
      play(point);
    });
  }
  return { outcomes, moves };
}
