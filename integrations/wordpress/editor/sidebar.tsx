import { InspectorAdvancedControls, InspectorControls } from '@wordpress/block-editor';
import { PanelBody } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { Attribute } from '../../catalog.js';
import type { Refusal } from '../../refusal.js';
import { controlFor } from './controls.js';
import type { Block } from './types.js';
import { panelsOf, wordingOf } from './wording.js';

interface SidebarProps {
  block: Block;
  /** The values that the preview has refused so far. */
  refusals: Refusal[];
}

/** In a series, each picture has its own. */
const OF_ONE_PICTURE = ['image', 'alt', 'caption'];

/** Each attribute goes into the first panel that names it. The rest go under Advanced. */
function layoutOf({ tag, game, series }: Block) {
  const unplaced = new Map(game.attributes.map((attribute) => [attribute.name, attribute]));
  if (series.isOn) OF_ONE_PICTURE.forEach((name) => unplaced.delete(name));
  const panels = panelsOf(tag).map(({ title, names }) => {
    const attributes = names.flatMap((name) => unplaced.get(name) ?? []);
    attributes.forEach(({ name }) => unplaced.delete(name));
    return { title, attributes };
  });
  return {
    panels: panels.filter(({ attributes }) => attributes.length),
    advanced: [...unplaced.values()],
  };
}

const withCode = (markdown: string) =>
  markdown.split('`').map((text, index) => (index % 2 ? <code key={index}>{text}</code> : text));

/** Why the preview refused this value, if it did. */
function mistakeIn(name: string, value: string | undefined, refusals: Refusal[]) {
  const quoted = value?.trim().slice(0, 80);
  const refusal = refusals.find((one) => one.attribute === name && one.value === quoted);
  return refusal && `${__('This is not valid:', 'parlor-games')} ${refusal.reason}`;
}

function Field({ attribute, block, refusals }: SidebarProps & { attribute: Attribute }) {
  const { name } = attribute;
  const { help, ...wording } = wordingOf(attribute);
  const value = block.values[name];
  const mistake = mistakeIn(name, value, refusals);
  const Control = controlFor(attribute);
  return (
    <div className="parlor-field">
      <Control
        {...block}
        {...wording}
        attribute={attribute}
        value={value}
        set={(text) => block.change({ [name]: text })}
      />
      {mistake && (
        <div className="parlor-mistake" role="status">
          {mistake}
        </div>
      )}
      {help && !mistake && <div className="parlor-help">{withCode(help)}</div>}
    </div>
  );
}

export function Sidebar(props: SidebarProps) {
  const { panels, advanced } = layoutOf(props.block);
  const fieldsOf = (attributes: Attribute[]) =>
    attributes.map((attribute) => <Field key={attribute.name} {...props} attribute={attribute} />);
  return (
    <>
      <InspectorControls>
        {panels.map(({ title, attributes }, index) => (
          <PanelBody key={title} title={title} initialOpen={index === 0}>
            {fieldsOf(attributes)}
          </PanelBody>
        ))}
      </InspectorControls>
      <InspectorAdvancedControls>
        <div className="parlor-advanced">{fieldsOf(advanced)}</div>
      </InspectorAdvancedControls>
    </>
  );
}
