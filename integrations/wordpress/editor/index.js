import { Edit } from './edit.js';
import { iconOf } from './icons.js';
import { toStored } from './stored-values.js';
import { games, h, registerBlockType, starts, translate } from './wordpress.js';

const variationOf = ({ name, title, description, values }) => ({
  name,
  title: translate(title),
  description: translate(description),
  keywords: [translate('game')],
  attributes: toStored(values),
  scope: ['inserter'],
});

// The rest of each block's definition is in its block.json.
for (const [tag, game] of Object.entries(games)) {
  registerBlockType(`parlor/${tag}`, {
    icon: iconOf(tag),
    variations: starts.filter((start) => start.tag === tag).map(variationOf),
    edit: (props) => h(Edit, { ...props, tag, game }),
    save: () => null,
  });
}
