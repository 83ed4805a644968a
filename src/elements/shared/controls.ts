import type { Game } from '../../core/game.js';
import { CLOSE, REPLAY, RESTART, SHARE } from './icons.js';
import type { Kit } from './kit.js';
import { controlList } from './parsers.js';
import { hasPrize } from './prompt.js';
import { share } from './seeds.js';
import type { Control } from './toolbar.js';

/** The controls that would hand out a prize for less than the author asked. */
const SPOILS_PRIZE = /hint|solve|open|size|opponent|level|speed/;

/** Without `controls`: all, less what would undo the author's choices. */
export function showsControl<G extends Game>(kit: Kit<G>, name: string): boolean {
  const { attributes, kind, driver } = kit;
  const wanted = attributes.parsed('controls', controlList);
  if (driver.lacks?.(name)) return false;
  if (wanted) return wanted.includes(name) || wanted.includes('all');
  return !(
    (kind.setupNames.includes(name) && attributes.textOf(name)) ||
    driver.isFixed?.(name) ||
    (hasPrize(kit) && SPOILS_PRIZE.test(name))
  );
}

/** @param result the prompt's words, which a shared line repeats */
export function sharedControls<G extends Game>(
  { element, table, screen }: Kit<G>,
  result: string,
): Control[] {
  const { say, replay } = screen;
  const { history, settings, seed } = table.game;
  const isHidden = table.status !== 'over' || !history.length;
  const line = `${say(element.localName)} ${settings.size}: ${result}`;
  return [
    {
      name: 'replay',
      icon: replay ? CLOSE : REPLAY,
      label: replay && say('close'),
      isHidden,
      run: () => (replay ? screen.closeReplay() : screen.openReplay(0).play()),
    },
    {
      name: 'share',
      icon: SHARE,
      isHidden,
      run: () => share(element, seed, line, (phrase) => screen.tell(phrase)),
    },
    { name: 'restart', icon: RESTART, run: () => table.restart() },
  ];
}
