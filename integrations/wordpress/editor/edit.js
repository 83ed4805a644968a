import { valuesFromMedia } from './picture.js';
import { Preview } from './preview.js';
import { Sidebar } from './sidebar.js';
import { toStored, valuesOf } from './stored-values.js';
import { BlockControls, h, MediaReplaceFlow, useBlockProps, useState } from './wordpress.js';

export function Edit({ tag, game, attributes, setAttributes, isSelected }) {
  const [warnings, setWarnings] = useState([]);
  const values = valuesOf(game, attributes);
  const change = (changes) => setAttributes(toStored(changes));
  const onWarning = (warning) => setWarnings((earlier) => [...earlier, warning]);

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
    h(Sidebar, { game, values, change, warnings }),
    h(Preview, { tag, values, isPlayable: isSelected, onWarning }),
  );
}
