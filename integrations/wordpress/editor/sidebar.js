import { controlFor } from './controls.js';
import { LEADING, PANELS, wordingOf } from './wording.js';
import { h, InspectorControls, PanelBody, translate } from './wordpress.js';

/** In a series, each picture brings its own. */
const OF_ONE_PICTURE = ['image', 'alt', 'caption'];

/** Each attribute stands in the first panel that names it, or else in the last. */
function panelsOf({ tag, game, values }) {
  const waiting = new Map(game.attributes.map((attribute) => [attribute.name, attribute]));
  if (values.series) OF_ONE_PICTURE.forEach((name) => waiting.delete(name));
  const panels = Object.entries({ Game: LEADING[tag] ?? '', ...PANELS }).map(([title, names]) => {
    const members = names.split(' ').flatMap((name) => waiting.get(name) ?? []);
    members.forEach(({ name }) => waiting.delete(name));
    return { title, members };
  });
  panels.at(-1).members.push(...waiting.values());
  return panels.filter(({ members }) => members.length);
}

const withCode = (markdown) =>
  markdown.split('`').map((text, key) => (key % 2 ? h('code', { key }, text) : text));

/** What the preview has said against this value. */
function mistakeIn(name, value, refusals) {
  const quoted = value?.trim().slice(0, 80);
  const refusal = refusals.find((one) => one.attribute === name && one.value === quoted);
  return refusal && `${translate('This is not valid:')} ${refusal.reason}`;
}

function Field({ attribute, refusals, ...block }) {
  const { name } = attribute;
  const { help, ...wording } = wordingOf(block.tag, attribute);
  const value = block.values[name];
  const set = (text) => block.change({ [name]: text });
  const mistake = mistakeIn(name, value, refusals);
  return h(
    'div',
    { className: 'parlor-field' },
    h(controlFor(attribute), { ...block, ...wording, attribute, value, set }),
    mistake && h('div', { className: 'parlor-mistake', role: 'status' }, mistake),
    help && !mistake && h('div', { className: 'parlor-help' }, withCode(help)),
  );
}

export const Sidebar = (block) =>
  h(
    InspectorControls,
    null,
    panelsOf(block).map(({ title, members }, index) =>
      h(
        PanelBody,
        { key: title, title: translate(title), initialOpen: index === 0 },
        members.map((attribute) => h(Field, { ...block, key: attribute.name, attribute })),
      ),
    ),
  );
