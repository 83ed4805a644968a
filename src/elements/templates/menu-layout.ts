import type { Control, SubmenuName } from './control.js';

const MOST_ROWS = 7;

export interface MenuLayout {
  /** The controls of the first level. The rows that lead to the submenus come after them. */
  rows: Control[];
  submenus: { name: SubmenuName; rows: Control[] }[];
}

/**
 * Puts each control where it says that it belongs. Those that come last give way to `more` when
 * the first level is full. A submenu is not worth a press if it has one row or is all that there is.
 */
export function layOutMenu(controls: Control[]): MenuLayout {
  const inside = (name?: SubmenuName): Control[] =>
    controls.filter(({ submenu }) => submenu === name);
  const isOfOneSubmenu = controls.every(({ submenu }) => submenu === controls[0].submenu);
  if (isOfOneSubmenu && controls.length <= MOST_ROWS) return { rows: controls, submenus: [] };

  const [first, save, rare] = [inside(), inside('save'), inside('more')];
  const room = MOST_ROWS - (save.length ? 1 : 0);
  const fits = first.length + (rare.length ? 1 : 0) <= room;
  const kept = fits ? first : first.slice(0, room - 1);
  const groups: MenuLayout['submenus'] = [
    { name: 'save', rows: save },
    { name: 'more', rows: [...first.slice(kept.length), ...rare] },
  ];
  return {
    rows: [...kept, ...groups.flatMap(({ rows }) => (rows.length === 1 ? rows : []))],
    submenus: groups.filter(({ rows }) => rows.length > 1),
  };
}
