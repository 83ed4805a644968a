import { valuesFromMedia } from './picture.js';
import { Preview } from './preview.js';
import { usePictures } from './series.js';
import { Sidebar } from './sidebar.js';
import { toStored, valuesOf } from './stored-values.js';
import {
  BlockControls,
  h,
  MediaReplaceFlow,
  useBlockProps,
  useState,
  translate,
} from './wordpress.js';

export function Edit({ tag, game, attributes, setAttributes, isSelected }) {
  const [refusals, setRefusals] = useState([]);
  const values = valuesOf(game, attributes);
  const change = (changes) => setAttributes(toStored(changes));
  const ids = attributes.ids ?? [];
  const pictures = usePictures(values.series ? ids : []);
  const setIds = (chosen) => setAttributes({ ids: chosen, series: values.series ?? 'daily' });
  const onRefusal = (refusal) => setRefusals((earlier) => [...earlier, refusal]);

  return h(
    'div',
    useBlockProps(),
    h(
      BlockControls,
      { group: 'other' },
      h(MediaReplaceFlow, {
        name: values.image ? translate('Replace picture') : translate('Add picture'),
        mediaURL: values.image,
        allowedTypes: ['image'],
        accept: 'image/*',
        onSelect: (media) => change(valuesFromMedia(game, media)),
      }),
    ),
    h(Sidebar, { game, values, change, refusals, ids, pictures, setIds }),
    h(Preview, { tag, values, pictures, isPlayable: isSelected, onRefusal }),
  );
}
