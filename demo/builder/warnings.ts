// What an author should know before pasting. Code stands between backticks.
import { helpfulControls, type PrizeFault, prizeFaults } from '../../integrations/prize-faults.js';
import { planOf, takesPictureSeries, timelineOf } from '../../integrations/series-days.js';
import { isRelative } from './addresses.js';
import { problemWarning } from './problem-days.js';
import { inWords } from './series-list.js';
import type { Embed } from './snippets.js';
import { filesOf } from './state.js';
import { uploads } from './uploads.js';
import { labelOf } from './wording.js';

type Warning = string | false;

/** The outputs that hold their files. */
const PACKED = ['block', 'file', 'scorm'];

function prizeWarnings(embed: Embed): Warning[] {
  const controls = helpfulControls(embed).map(labelOf).join(', ');
  const texts: Record<PrizeFault, string> = {
    noTarget:
      'Hardly anyone can win this prize: the snake must fill the whole board. Set a Target, such as 10.',
    diagram: 'Nobody can win this prize: a diagram takes no moves.',
    noOpponent: 'Anyone can take this prize by playing both sides. Choose an Opponent.',
    strongestLevel: 'Hardly anyone can win this prize: Level 5 is the computer at its strongest.',
    nearlyFinished: 'Anyone can take this prize: the puzzle is a move or two from finished.',
    helpfulControls: `These controls make the prize easier than you set it: ${controls}.`,
  };
  return prizeFaults(embed).map((fault) => texts[fault]);
}

function seriesWarnings({ game, values, pictures }: Embed, form: string): Warning[] {
  if (!values.series) return [];
  if (!takesPictureSeries(game)) return [problemWarning(values)];
  if (!pictures.length) return ['The series has no pictures yet. Add them under Series.'];
  const entries = pictures.map(({ image, date }) => ({ id: image, date }));
  const { isRunningOut, runsOutOn } = planOf(entries, timelineOf(values));
  return [
    values.series === 'daily' &&
      isRunningOut &&
      `The pictures run out on ${inWords(runsOutOn)}. Add more before then, or readers get one again.`,
    form === 'iframe' &&
      pictures.some(({ caption }) => caption) &&
      'An iframe shows a series without its captions.',
    form === 'wordpress' &&
      'The shortcode does not hold the series’ pictures. Insert them from the media library, before `[/slide-puzzle]`, or use the plugin’s Picture of the day block.',
    form === 'hugo' &&
      'Put the series’ pictures in the folder `series` of the page’s bundle. Hugo takes them in order of name, with each `caption` and `date` from their `params`.',
  ];
}

function fileWarnings(embed: Embed, form: string): Warning[] {
  if (form === 'wordpress' || form === 'hugo') return [];
  if (PACKED.includes(form)) {
    return filesOf(embed)
      .filter((address) => !uploads.has(address))
      .map(
        (address) =>
          `\`${address}\` is not inside: it is fetched from that address. To put it inside, choose the file.`,
      );
  }
  const place = form === 'iframe' ? 'next to `embed.html`' : 'next to your page';
  const link = embed.values['win-href'];
  return [
    ...filesOf(embed)
      .filter((address) => isRelative(address) && !uploads.has(address))
      .map((address) => `The download lacks \`${address}\`. Choose the file, or put it ${place}.`),
    form === 'iframe' &&
      Boolean(embed.folder && link) &&
      isRelative(link) &&
      'In an iframe the prize’s link starts from `embed.html`. Give its whole address.',
  ];
}

const frameWarnings = ({ values }: Embed, form: string): Warning[] => [
  form === 'iframe' && values.track === 'on' && 'An iframe cannot reach your page’s analytics.',
  ['iframe', 'file', 'scorm'].includes(form) &&
    Boolean(values.name) &&
    'Only a game inside your own page can be a field of its form. Choose the HTML snippet or one block.',
];

const gradeWarnings = ({ tag, values }: Embed, form: string): Warning[] => [
  form === 'scorm' &&
    tag === 'gomoku-board' &&
    !['opponent', 'problem', 'readonly'].some((name) => name in values) &&
    'A learner who plays both sides gets full marks. Choose an Opponent, or set problems.',
];

export const warningsOf = (embed: Embed, form: string): string[] =>
  [prizeWarnings, seriesWarnings, fileWarnings, frameWarnings, gradeWarnings]
    .flatMap((check) => check(embed, form))
    .filter((warning) => warning !== false);
