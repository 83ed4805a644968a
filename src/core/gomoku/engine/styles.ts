import { type Corrections, UNCORRECTED } from './corrections.js';
import { WIN } from './evaluation.js';
import { FITTED } from './fitted.js';
import { FITTED_RENJU } from './fitted-renju.js';

/** Where a search spends its nodes. Depths and costs are in plies. */
export interface Style {
  readonly corrections: Corrections;
  /** How many moves are tried below the root and at it, besides two for each ply of depth. */
  readonly width: number;
  readonly rootWidth: number;
  /** How much further an estimate may be from a search's result, for each ply of depth. */
  readonly marginPerPly: number;
  /** What a defence against an open three costs. */
  readonly defenceCost: number;
  /** An idle four has nothing to go on with. It answers an open three only above this depth. */
  readonly idleFourDepth: number;
  /** How much less deeply an idle four is probed. */
  readonly idleFourReduction: number;
  /** Whether no four of white's is idle while black has a point that looks forbidden. */
  readonly seeksFouls: boolean;
  /** How far from the last pass's score the next is first looked for. */
  readonly aspiration: number;
  /** Whether it stops well within the budget, and the sooner the longer its choice has stood. */
  readonly isThrifty: boolean;
}

/** Any change here, or to the plain weights, changes how hard levels 1 to 4 are. */
export const PLAIN: Style = {
  corrections: UNCORRECTED,
  width: 4,
  rootWidth: 12,
  marginPerPly: 100,
  defenceCost: 0.5,
  idleFourDepth: 0,
  idleFourReduction: 0,
  seeksFouls: false,
  aspiration: WIN,
  isThrifty: false,
};

/** As strong as we can make it. */
export const TUNED: Style = {
  corrections: { ...FITTED, renju: FITTED_RENJU },
  width: 3,
  rootWidth: 24,
  marginPerPly: 60,
  defenceCost: 0.75,
  idleFourDepth: 5,
  idleFourReduction: 2,
  seeksFouls: true,
  aspiration: 35,
  isThrifty: true,
};
