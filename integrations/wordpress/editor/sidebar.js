import { controlFor } from './controls.js';
import { PANELS, wordingOf } from './wording.js';
import { h, InspectorControls, PanelBody, translate } from './wordpress.js';

const OPEN_PANELS = 1;

function panelsOf({ attributes }) {
  const panels = Object.entries(PANELS).map(([title, names]) => ({
    title,
    members: names.split(' ').flatMap((name) => attributes.filter((one) => one.name === name)),
  }));
  const placed = panels.flatMap(({ members }) => members);
  panels.at(-1).members.push(...attributes.filter((attribute) => !placed.includes(attribute)));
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
  const { help, ...wording } = wordingOf(attribute);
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
    panelsOf(block.game).map(({ title, members }, index) =>
      h(
        PanelBody,
        { key: title, title: translate(title), initialOpen: index < OPEN_PANELS },
        members.map((attribute) => h(Field, { ...block, key: attribute.name, attribute })),
      ),
    ),
  );
