import { Edit } from './edit.js';
import { iconOf } from './icons.js';
import { games, h, registerBlockType } from './wordpress.js';

// The rest of each block's definition is in its block.json.
for (const [tag, game] of Object.entries(games)) {
  registerBlockType(`parlor/${tag}`, {
    icon: iconOf(tag),
    edit: (props) => h(Edit, { ...props, tag, game }),
    save: () => null,
  });
}
