import { BlockControls, useBlockProps } from '@wordpress/block-editor';
import { Button, Notice, Placeholder, ToolbarButton } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ComponentType } from 'react';
import type { Refusal } from '../../refusal.js';
import { firstDayAfter } from '../../series-days.js';
import { BoardEditor } from './board-editor.js';
import { iconOf } from './icons.js';
import { withSiteLook } from './look.js';
import { LogoButton } from './pickers.js';
import { PictureMenu } from './picture.js';
import { games } from './plugin-data.js';
import { Preview } from './preview.js';
import { runningOutWarnings, SeriesButton, useSeries } from './series.js';
import { Sidebar } from './sidebar.js';
import { hasAttribute, toStored, valuesOf } from './stored-values.js';
import type { ActionProps, Block, ButtonKind, Stored, Values } from './types.js';
import { prizeWarnings } from './warnings.js';

/** The toolbar's one button. On a phone the sidebar is out of sight. */
function mainActionOf({ game, series }: Block): ComponentType<ActionProps> {
  if (series.isOn) return SeriesButton;
  if (hasAttribute(game, 'position')) return BoardEditor;
  return hasAttribute(game, 'food-image') ? LogoButton : PictureMenu;
}

const PrimaryButton: ButtonKind = (props) => <Button variant="primary" {...props} />;

const EmptySeries = (block: Block) => (
  <Placeholder
    icon={iconOf(block.game)}
    label={__('Series', 'parlor-games')}
    instructions={__(
      'Choose the pictures that take turns, and give each its caption.',
      'parlor-games',
    )}
  >
    <SeriesButton {...block} as={PrimaryButton} />
  </Placeholder>
);

interface EditProps {
  tag: string;
  attributes: Stored;
  setAttributes(changes: Stored): void;
  isSelected: boolean;
}

export function Edit({ tag, attributes, setAttributes, isSelected }: EditProps) {
  const [refusals, setRefusals] = useState<Refusal[]>([]);
  const game = games[tag];
  const series = useSeries(game, attributes, setAttributes);
  const values = valuesOf(game, attributes);
  const change = (changes: Values) => {
    const since = firstDayAfter(values, { ...values, ...changes });
    setAttributes(toStored({ ...changes, since }));
  };
  const block: Block = { tag, game, values, series, change };
  const MainAction = mainActionOf(block);

  return (
    <div {...useBlockProps()}>
      <BlockControls group="other">
        <MainAction {...block} as={ToolbarButton} />
      </BlockControls>
      <Sidebar block={block} refusals={refusals} />
      {[...prizeWarnings(block), ...runningOutWarnings(block)].map((warning) => (
        <Notice key={warning} status="warning" isDismissible={false}>
          {warning}
        </Notice>
      ))}
      {series.isOn && !series.ids.length ? (
        <EmptySeries {...block} />
      ) : (
        <Preview
          tag={tag}
          values={withSiteLook(tag, values)}
          pictures={series.pictures}
          isPlayable={isSelected}
          onRefusal={(refusal) => setRefusals((earlier) => [...earlier, refusal])}
        />
      )}
    </div>
  );
}
