const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** The direction of an arrow key, or -1. */
export const arrowOf = (event: KeyboardEvent): number => ARROWS.indexOf(event.key);

export const isConfirm = ({ key }: KeyboardEvent): boolean => key === ' ' || key === 'Enter';
