/** Strokes on a grid of 24. Separate constants, so that a bundle holds only those it draws. */
export const NEW_GAME =
  'M4.5 11a7.6 7.6 0 0 1 14.3-2.6M19.5 4v4.5H15M19.5 13a7.6 7.6 0 0 1-14.3 2.6M4.5 20v-4.5H9';
export const UNDO = 'M9 5l-5 5 5 5M4 10h11a4 4 0 0 1 0 9h-3';
export const HINT = 'M10 21h4M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8';
export const PLAY = 'M8 5v14l11-7z';
export const PAUSE = 'M9 6v12M15 6v12';
export const REPLAY = 'M12 3a9 9 0 1 0 .1 0M10 9v6l5-3z';
export const SHARE = 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7';
export const MENU = 'M5 7h14M5 12h14M5 17h14';
export const CLOSE = 'M6 6l12 12M18 6l-12 12';
export const FIRST = 'M7 6v12M17 6l-6 6 6 6';
export const LAST = 'M17 6v12M7 6l6 6-6 6';
export const UP = 'M6 15l6-6 6 6';
export const RIGHT = 'M9 6l6 6-6 6';
export const DOWN = 'M6 9l6 6 6-6';
export const LEFT = 'M15 6l-6 6 6 6';
export const ARROW = 'M4 12h16M13 5l7 7-7 7';
export const SHRINK = 'M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5';
export const TROPHY =
  'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1 5 3.5 5M16 6h3.5c0 3-1 5-3.5 5M12 14v5M8.5 19.5h7';
export const FLAG = 'M6 20V5h12l-3 4 3 4H6';
export const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4';
export const FLAME = 'M13 3c0 5 6 6 6 12a7 6.5 0 0 1-14 0c0-2 1-4 2.5-5.5L9 12c0-4 1-7 4-9z';
