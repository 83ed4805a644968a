import { type BlockConfiguration, type BlockVariation, registerBlockType } from '@wordpress/blocks';
import { __ } from '@wordpress/i18n';
import type { Start } from '../../starts.js';
import { Edit } from './edit.js';
import { iconOf } from './icons.js';
import { games, starts } from './plugin-data.js';
import { toStored } from './stored-values.js';
import type { Stored } from './types.js';

const variationOf = ({ name, title, description, values }: Start): BlockVariation => ({
  name,
  title,
  description,
  keywords: [__('game', 'parlor-games')],
  attributes: toStored(values),
  scope: ['inserter'],
});

for (const [tag, game] of Object.entries(games)) {
  // The server gives the editor the rest of the definition, from block.json.
  const metadata = { name: `parlor/${tag}` } as BlockConfiguration<Stored>;
  registerBlockType<Stored>(metadata, {
    icon: iconOf(game),
    variations: starts.filter((start) => start.tag === tag).map(variationOf),
    edit: (props) => <Edit {...props} tag={tag} />,
    save: () => null,
  });
}
