import { BoardEditor } from './board-editor.js';
import { iconOf } from './icons.js';
import { LogoButton } from './pickers.js';
import { PictureMenu } from './picture.js';
import { Preview } from './preview.js';
import { SeriesButton, useSeries } from './series.js';
import { Sidebar } from './sidebar.js';
import { toStored, valuesOf } from './stored-values.js';
import { prizeWarning } from './warnings.js';
import {
  BlockControls,
  Button,
  h,
  Notice,
  Placeholder,
  ToolbarButton,
  translate,
  useBlockProps,
  useState,
} from './wordpress.js';

/** The one thing that the toolbar offers. On a phone the sidebar is out of sight. */
function mainAction({ tag, values }) {
  if (values.series) return SeriesButton;
  return { 'gomoku-board': BoardEditor, 'snake-game': LogoButton }[tag] ?? PictureMenu;
}

const PrimaryButton = (props) => h(Button, { variant: 'primary', ...props });

const EmptySeries = (block) =>
  h(
    Placeholder,
    {
      icon: iconOf(block.tag),
      label: translate('Series'),
      instructions: translate('Choose the pictures that take turns, and give each its caption.'),
    },
    h(SeriesButton, { ...block, as: PrimaryButton }),
  );

export function Edit({ tag, game, attributes, setAttributes, isSelected }) {
  const [refusals, setRefusals] = useState([]);
  const series = useSeries(attributes, setAttributes);
  const values = valuesOf(game, attributes);
  const change = (changes) => setAttributes(toStored(changes));
  const block = { tag, game, values, series, change };
  const onRefusal = (refusal) => setRefusals((earlier) => [...earlier, refusal]);
  const warning = prizeWarning(tag, values);

  return h(
    'div',
    useBlockProps(),
    h(BlockControls, { group: 'other' }, h(mainAction(block), { ...block, as: ToolbarButton })),
    h(Sidebar, { ...block, refusals }),
    warning && h(Notice, { status: 'warning', isDismissible: false }, translate(warning)),
    values.series && !series.ids.length
      ? h(EmptySeries, block)
      : h(Preview, { tag, values, pictures: series.pictures, isPlayable: isSelected, onRefusal }),
  );
}
