import { valuesFromMedia } from './picture.js';
import { Preview } from './preview.js';
import { Sidebar } from './sidebar.js';
import { toStored, valuesOf } from './stored-values.js';
import { BlockControls, h, MediaReplaceFlow, useBlockProps, useState } from './wordpress.js';

export function Edit({ tag, game, attributes, setAttributes, isSelected }) {
  const [refusals, setRefusals] = useState([]);
  const values = valuesOf(game, attributes);
  const change = (changes) => setAttributes(toStored(changes));
  const onRefusal = (refusal) => setRefusals((earlier) => [...earlier, refusal]);

  return h(
    'div',
    useBlockProps(),
    h(
      BlockControls,
      { group: 'other' },
      h(MediaReplaceFlow, {
        name: values.image ? 'Replace picture' : 'Add picture',
        mediaURL: values.image,
        allowedTypes: ['image'],
        accept: 'image/*',
        onSelect: (media) => change(valuesFromMedia(game, media)),
      }),
    ),
    h(Sidebar, { game, values, change, refusals }),
    h(Preview, { tag, values, isPlayable: isSelected, onRefusal }),
  );
}
