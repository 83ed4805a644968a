import { MAKES_FIVE, MAKES_OPEN_FOUR, QUIET } from '../engine/ratings.js';
import { BLACK, WHITE } from '../points.js';
import type { Board } from './board.js';
import { winByFours } from './fours.js';

/** A quiet move with less urgency makes neither a closed three nor an open two. */
const LEAST_URGENCY = 40;
/** With so few points left, one more stone may leave black no legal move, which is a draw. */
const CROWDED = 12;

/** The moves with which the attacker may keep the initiative. To leave one out only loses a win. */
export function listAttacks(board: Board, side: number): number[] {
  const other = BLACK + WHITE - side;
  const blocks = board.fives(other);
  if (blocks.length > 1) return [];
  const isPressed = board.count(MAKES_OPEN_FOUR, other) > 0;
  const mayThreaten = (point: number): boolean => {
    if (board.mayMakeFour(point, side)) return true;
    if (isPressed) return board.mayMakeFour(point, other);
    return board.threatAt(point, side) !== QUIET || board.urgencyAt(point, side) >= LEAST_URGENCY;
  };
  const attacks = blocks.length ? blocks : board.points.filter(mayThreaten);
  return attacks.filter((point) => board.isLegal(point, side));
}

/**
 * Every move of the defender that is not already known to lose within `plies`, and at least one if
 * it can move. Nothing if the attack has failed: if it threatens no win by fours, unless `isPatient`.
 */
export function listDefences(
  board: Board,
  side: number,
  plies: number,
  isPatient: boolean,
): number[] | undefined {
  const attacker = BLACK + WHITE - side;
  if (plies < 2 || board.count(MAKES_FIVE, side)) return;
  let candidates: readonly number[] = board.fives(attacker);
  if (!candidates.length) {
    if (board.count(MAKES_OPEN_FOUR, side)) return;
    const threat = winByFours(board, attacker, plies - 1);
    if (!threat && !isPatient) return;
    candidates = threat ? spoilersOf(board, attacker, threat) : board.points;
  }
  const isLegal = (point: number): boolean => board.isLegal(point, side);
  const urgency = (point: number): number =>
    board.urgencyAt(point, side) + board.urgencyAt(point, attacker);
  const defences = candidates.filter(isLegal);
  if (defences.length) return defences.sort((a, b) => urgency(b) - urgency(a));
  const anyMove = board.around(candidates[0]).find(isLegal) ?? board.points.find(isLegal);
  return anyMove ? [anyMove] : undefined;
}

/**
 * The points on which one more stone of the defender might spoil a win by fours: those of the line,
 * and those that make a four, now or with the blocks that the line forces. Where the line hangs on
 * whether a point is forbidden, any stone might.
 */
export function spoilersOf(board: Board, attacker: number, line: number[]): readonly number[] {
  const defender = BLACK + WHITE - attacker;
  const spoilers = new Set(line);
  const addFours = (near?: number): void => {
    for (const point of board.around(near)) {
      if (board.mayMakeFour(point, defender)) spoilers.add(point);
    }
  };
  const sideAt = (ply: number): number => (ply % 2 ? defender : attacker);
  const fours = line.slice(0, -2);
  let isFragile =
    board.points.filter((point) => board.isEmpty(point)).length < line.length + CROWDED;
  addFours();
  fours.forEach((point, ply) => {
    isFragile ||= board.isSuspect(point, attacker);
    board.put(point, sideAt(ply));
    if (sideAt(ply) === defender) addFours(point);
  });
  const fives = board.fives(attacker, fours.at(-1));
  for (const five of fives) spoilers.add(five);
  // A single four wins only because its block is forbidden.
  isFragile ||= fives.length < 2;
  fours.forEach(() => board.takeBack());
  return isFragile ? board.points : [...spoilers];
}
