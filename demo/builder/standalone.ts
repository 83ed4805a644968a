// What changes in a game that has no public address. The author's own `controls` stand.
import type { Game } from '../../integrations/catalog.js';
import { hasPrize } from '../../integrations/prize-faults.js';
import type { Content } from './state.js';

/** These hand out a link, which would lead into the reader's disk or behind a platform's login. */
const LINK_CONTROLS = ['share', 'invite', 'transfer'];

function withoutLinks({ values, pictures }: Content, game: Game, isGuarded: boolean): Content {
  const leftOut = [...LINK_CONTROLS, ...(isGuarded ? game.prizeSpoilers : [])];
  const controls = game.controls.filter((name) => !leftOut.includes(name)).join(' ');
  return { values: { controls, ...values }, pictures };
}

export const asFile = (content: Content, game: Game): Content =>
  withoutLinks(content, game, hasPrize(content.values));

/** A grade is guarded as a prize is. The game is stored under a name, as a platform's addresses change. */
export const asLesson = ({ values, pictures }: Content, game: Game): Content =>
  withoutLinks({ values: { ...values, persist: 'lesson' }, pictures }, game, true);
