export interface Example {
  /** Its folder in demo/examples. */
  id: string;
  title: string;
  teaser: string;
  art: string;
  /** Paragraphs, with code between backticks. */
  notes: string[];
}

export const EXAMPLES: Example[] = [
  {
    id: 'coupon',
    title: 'A coupon to win',
    teaser: 'Mend the picture, and a code appears.',
    art: 'examples/coupon/coffee.svg',
    notes: [
      '`win-text` shows the code on a win, and `shuffle-moves` keeps the puzzle short. A game with a prize hides its hints by itself.',
      'An attribute is no secret: anyone can read it in the page’s source. For a prize that matters, run `server.js`, which serves `checked.html` (from a checkout: `node demo/examples/coupon/server.js`). It deals a seed, replays the record with `verify`, checks the game and its settings, and pays once for each seed. That proves that the board was solved, but not that a person solved it.',
    ],
  },
  {
    id: 'daily',
    title: 'A daily puzzle',
    teaser: 'One board for everyone, new at midnight.',
    art: 'examples/daily/lighthouse.svg',
    notes: [
      '`seed="daily"` deals the same board to everyone on the same calendar date, with no server.',
      '`persist` keeps the game through a reload, and `controls` leaves out the hint and the solver. A finished game has a Share button.',
    ],
  },
  {
    id: 'gomoku',
    title: 'A gomoku lesson',
    teaser: 'Diagrams, comments and a problem.',
    art: 'art/four-three.svg',
    notes: [
      '`readonly` makes a diagram, from a list of moves in `position` or from a file in `src`. An SGF file brings its comments, labels and variations.',
      'A position with an `opponent` is a problem. The computer defends, and Restart goes back to the start of it.',
    ],
  },
  {
    id: 'not-found',
    title: 'Snake on a 404',
    teaser: 'A dead link, made worth the visit.',
    art: 'art/not-found.svg',
    notes: [
      '`autofocus` gives the game the keyboard at once, so an arrow key starts it.',
      'A 404 page has many addresses. Giving `persist` a key keeps one best score for all of them.',
    ],
  },
  {
    id: 'themed',
    title: 'A themed set',
    teaser: 'All three games, in your own colours.',
    art: 'examples/themed/skyline.svg',
    notes: [
      'The `--parlor-*` properties colour the boards and the buttons. The font and the text colour are the page’s own.',
      '`::part()` reaches the rest: here, the glow round each board and the yellow counters.',
    ],
  },
];
