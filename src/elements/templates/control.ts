export interface Option {
  value: string | number;
  label: string;
}

type Look =
  | { kind: 'button'; icon: string; isDisabled?: boolean; run(): unknown }
  | { kind: 'item'; run(): unknown }
  | { kind: 'switch'; isOn: boolean; run(): unknown }
  | { kind: 'list'; options: Option[]; value: Option['value']; choose(value: string): unknown };

/** One level down in the menu: the ways to save, and what a reader seldom wants. */
export type SubmenuName = 'save' | 'more';

/** A `button` is in the toolbar, and the other kinds are in its menu. */
export type Control<Name extends string = string> = Look & {
  /** Its word in the `controls` attribute. */
  name: Name;
  label: string;
  isHidden?: boolean;
  /** Without it, the control is on the menu's first level while there is room. */
  submenu?: SubmenuName;
};

/** A list's options, with the present value added if the author has set another. */
export function withCurrent(options: Option[], current: Option['value']): Option[] {
  const isListed = options.some(({ value }) => value === current);
  return isListed ? options : [...options, { value: current, label: `${current}` }];
}
