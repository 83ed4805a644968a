// What Share sends, and what the friend who opens it is told of the result to beat.
import type { Game } from '../../core/game.js';
import { outcomeOf, readChallenge, writeChallenge } from '../../core/saves/challenge.js';
import { withoutLinks, writeLink, writeParameter } from '../browser/links.js';
import { shortDayText } from '../templates/day-text.js';
import type { Remark } from '../templates/remarks.js';
import type { StatusContext } from './status-context.js';

const BEAT_PARAMETER = 'beat';

const OUTCOME_KEYS = { beaten: 'beaten', tied: 'tied', 'not-beaten': 'notBeaten' } as const;

/** Such as "23 moves" or "12 points". */
const figureText = <G extends Game>({ say, session }: StatusContext<G>, count: number): string =>
  say(session.profile.rankedBy === 'score' ? 'pointCount' : 'moveCount', { count });

/** Nothing for a game that sets no result, such as one with help. */
function rankOf<G extends Game>(
  { session, library }: StatusContext<G>,
  progress = session.progress,
): number | undefined {
  return library.earnings.isRanked ? session.profile.rankResult(progress) : undefined;
}

function resultSentence<G extends Game>(context: StatusContext<G>, title: string): string {
  const { say, session } = context;
  const help = session.assisted && !session.gaveUp ? ` (${say('withHelp')})` : '';
  const rank = rankOf(context, { ...session.progress, assisted: false });
  if (!rank) return title + help;
  return say('myResult', { result: figureText(context, Math.abs(rank)) + help });
}

/**
 * The text that goes with a shared link. It tells how the game went, and nothing of its board.
 * @param title of the result, for a game that has no figure to tell
 */
export function sharedText<G extends Game>(
  context: StatusContext<G>,
  name: string,
  title: string,
): string {
  const { say, language, library, clock } = context;
  const { day } = library.state.selected;
  const { streak } = library.earnings.stats;
  const game = day ? say('nameAndDay', { name, day: shortDayText(day, language) }) : name;
  const showsStreak = streak > 1 && day === library.author.currentDay(clock);
  const run = showsStreak ? ` (${say('streakDays', { count: streak })})` : '';
  const dare = rankOf(context) ? ` ${say('canYouBeat')}` : '';
  return say('sharedLine', { name: game + run, result: resultSentence(context, title) }) + dare;
}

/**
 * The address of this game, with the result to beat. A link's deal pays nothing, so with a prize
 * on offer it names none, and the friend gets the page's own. Only a past day is still named.
 * @param names the settings that a link may carry
 */
export function sharedUrl<G extends Game>(
  context: StatusContext<G>,
  { href, place, names }: { href: string; place: string; names: readonly string[] },
): string {
  const { session, library, offer, clock } = context;
  const { author } = library;
  const rank = rankOf(context);
  const isSameDeal = !offer.hasStakes || author.isDaily || author.seed !== undefined;
  const scope = isSameDeal ? 'same-deal' : 'same-settings';
  const beat = rank && writeChallenge(Math.abs(rank), session.game, scope);
  const { day } = library.state.selected;
  const isPastDay = day !== undefined && day < author.currentDay(clock);
  if (offer.hasStakes && !isPastDay) {
    return beat ? writeParameter(href, place, BEAT_PARAMETER, beat) : withoutLinks(href).href;
  }
  const { seed, picks } = author.linkTo(session.game, names);
  return writeLink(href, place, {
    seed,
    picks: beat ? { ...picks, [BEAT_PARAMETER]: beat } : picks,
  });
}

/** The result that the page's address asks the reader to beat, and at the end whether they did. */
export function challengeRemarks<G extends Game>(context: StatusContext<G>): Remark[] {
  const { say, session, library, parameter } = context;
  const figure = readChallenge(parameter(BEAT_PARAMETER) ?? '', session.game);
  if (!figure || !library.earnings.isRanked) return [];
  const isOver = session.status === 'over';
  const key = isOver ? OUTCOME_KEYS[outcomeOf(rankOf(context), figure)] : 'toBeat';
  return [{ text: say(key, { result: figureText(context, figure) }), isStrong: true }];
}
