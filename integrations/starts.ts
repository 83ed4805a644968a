// The ready-made starts: the builder's presets, and the variations of the WordPress blocks.

export interface Start {
  name: string;
  tag: string;
  title: string;
  description: string;
  /** Attributes as HTML spells them. A bare one has the empty value. */
  values: Record<string, string>;
}

export const STARTS: Start[] = [
  {
    name: 'picture-of-the-day',
    tag: 'slide-puzzle',
    title: 'Picture of the day',
    description: 'Your pictures take turns, one a day, with captions and streaks.',
    values: { series: 'daily', mode: 'swap', size: '4', ratio: 'auto', persist: '' },
  },
  {
    name: 'small-children',
    tag: 'slide-puzzle',
    title: 'For small children',
    description: 'Six large pieces that change places, with no clock.',
    values: { mode: 'swap', size: '3x2', counters: 'none', skin: 'candy', sound: 'on' },
  },
  {
    name: 'prize-snake',
    tag: 'snake-game',
    title: 'Prize snake',
    description: 'Ten points win a code. Your logo can be the food.',
    values: { size: '20x15', target: '10', 'win-code': 'SNAKE10', persist: '' },
  },
  {
    name: 'diagram',
    tag: 'gomoku-board',
    title: 'Gomoku diagram',
    description: 'A position or a game for the reader to step through.',
    values: { size: '15', position: 'h8 i9 h9 h10 i8 g8 j7', readonly: '' },
  },
  {
    name: 'problem',
    tag: 'gomoku-board',
    title: 'Gomoku problem',
    description: 'The reader looks for the win, and each move is answered.',
    values: {
      position: '(;SZ[15]AB[fh][gh][hh][if][ig]AW[eh][gg][hg][gi][jf]PL[B])',
      problem: '',
      persist: '',
    },
  },
];
