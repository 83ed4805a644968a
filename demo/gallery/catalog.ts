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
      'An attribute is no secret: anyone can read it in the page’s source. For a prize that matters, run `server.js`, which serves `checked.html` (`node server.js`, in the downloaded folder). It deals a seed, has `verify` replay the record and refuse any other game or board, and has one code for each seed. The page keeps a win until the server has answered. That proves that the board was solved, but not that a person solved it.',
    ],
  },
  {
    id: 'form',
    title: 'Winners by form',
    teaser: 'A form that only a winner can send.',
    art: 'art/snake-game.svg',
    notes: [
      '`name` makes the game a field of its form, whose value is the record of the win. `required` holds the form back until there is one.',
      'Any form service will collect the records. `server.js` also has `verify` replay each, and keeps the winners in a file (`node server.js`, in the downloaded folder).',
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
    id: 'picture-of-the-day',
    title: 'A picture of the day',
    teaser: 'Your pictures take turns, with captions.',
    art: 'art/calendar.svg',
    notes: [
      '`series="daily"` gives each day one of the pictures inside the tag. Its caption shows once it is whole.',
      '`persist` keeps the game, and counts the days in a row on which it was won.',
    ],
  },
  {
    id: 'children',
    title: 'For small children',
    teaser: 'Four big pieces, and no clock.',
    art: 'examples/children/cat.svg',
    notes: [
      'With `mode="swap"` any two pieces change places, which is far easier than sliding.',
      '`counters` and `controls` take away all that would distract. `sound` answers each move.',
    ],
  },
  {
    id: 'branded-snake',
    title: 'A branded snake',
    teaser: 'Your logo, your colour and a code.',
    art: 'examples/branded-snake/logo.svg',
    notes: [
      '`food-image` puts a logo in place of the apple, and `accent` colours the game to match.',
      '`target` says how much must be eaten. `win-code` then shows with a Copy button.',
    ],
  },
  {
    id: 'gomoku',
    title: 'A gomoku lesson',
    teaser: 'Diagrams, comments and a game to finish.',
    art: 'art/four-three.svg',
    notes: [
      '`readonly` makes a diagram of `position`: a list of moves, or SGF with its comments, labels and variations. On a web server, `src` can name a file instead.',
      'With an `opponent` the reader plays on from the position, and the computer defends.',
    ],
  },
  {
    id: 'problems',
    title: 'A problem set',
    teaser: 'Five gomoku problems, judged and answered.',
    art: 'art/problems.svg',
    notes: [
      '`problem` poses each game of the SGF in turn. Its main line is the answer, with a comment on any move. Another move counts too, if it is proven to win.',
      '`persist` keeps which problems are solved, and `win` comes with the last. The Editor page writes such a set for you.',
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
