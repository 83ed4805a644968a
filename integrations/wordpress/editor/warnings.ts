import { __, sprintf } from '@wordpress/i18n';
import { helpfulControls, type Offer, type PrizeFault, prizeFaults } from '../../prize-faults.js';
import { inWords } from './words.js';

/** Why a prize cannot be won, or cannot be lost, if that is so. */
export function prizeWarnings(offer: Offer): string[] {
  const texts: Record<PrizeFault, string> = {
    noTarget: __('Hardly anyone can win this prize: set a winning score.', 'parlor-games'),
    diagram: __('Nobody can win this prize: a diagram takes no moves.', 'parlor-games'),
    noOpponent: __(
      'Anyone can take this prize by playing both sides: let the computer play one.',
      'parlor-games',
    ),
    strongestLevel: __(
      'Hardly anyone can win this prize: level 5 is the computer at its strongest.',
      'parlor-games',
    ),
    nearlyFinished: __(
      'Anyone can take this prize: the puzzle is a move or two from finished.',
      'parlor-games',
    ),
    helpfulControls: sprintf(
      /* translators: %s: the names of buttons. */
      __('These buttons make the prize easier than you set it: %s.', 'parlor-games'),
      helpfulControls(offer).map(inWords).join(', '),
    ),
  };
  return prizeFaults(offer).map((fault) => texts[fault]);
}
