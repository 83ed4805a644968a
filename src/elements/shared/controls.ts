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
  const { attributes, driver } = kit;
  const wanted = attributes.parsed('controls', controlList);
  if (driver.lacks?.(name)) return false;
  if (wanted) return wanted.includes(name) || wanted.includes('all');
  return !(
    (driver.setupNames.includes(name) && attributes.textOf(name)) ||
    driver.isFixed?.(name) ||
    (hasPrize(kit) && SPOILS_PRIZE.test(name))
  );
}

/**
 * A game's own controls and the shared ones, as far as they show.
 * @param result the prompt's words, which a shared line repeats
 */
export function controlsOf<G extends Game>(kit: Kit<G>, own: Control[], result: string): Control[] {
  const { table, replay, voice } = kit;
  const isHidden = table.status !== 'over' || !table.game.history.length;
  const controls: Control[] = [
    ...own,
    {
      name: 'replay',
      icon: replay.copy ? CLOSE : REPLAY,
      label: replay.copy && voice.say('close'),
      isHidden,
      run: () => (replay.copy ? replay.close() : replay.play()),
    },
    { name: 'share', icon: SHARE, isHidden, run: () => share(kit, result) },
    { name: 'restart', icon: RESTART, run: table.restart },
  ];
  return controls.filter((control) => showsControl(kit, control.name));
}
