import { type ChosenMedia, MediaReplaceFlow } from '@wordpress/block-editor';
import { Button } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { Line } from './fields.js';
import { LibraryButton } from './library.js';
import { addressOf } from './media.js';
import { hasAttribute } from './stored-values.js';
import type { Block, FieldProps } from './types.js';

/** Without `media`, it removes the picture. */
function setPicture({ game, change }: Block, media?: ChosenMedia): void {
  change({
    image: media && addressOf(media, 'large'),
    ...(hasAttribute(game, 'alt') && { alt: media?.alt || undefined }),
  });
}

/** For the toolbar. */
export const PictureMenu = (block: Block) => (
  <MediaReplaceFlow
    name={
      block.values.image ? __('Replace picture', 'parlor-games') : __('Add picture', 'parlor-games')
    }
    mediaURL={block.values.image}
    allowedTypes={['image']}
    accept="image/*"
    onSelect={(media) => setPicture(block, media)}
  />
);

export const Picture = (field: FieldProps) => (
  <>
    {field.value && <img className="parlor-picture" src={field.value} alt="" />}
    <div className="parlor-buttons">
      <LibraryButton
        label={field.value ? __('Replace', 'parlor-games') : __('Choose a picture', 'parlor-games')}
        onSelect={(media: ChosenMedia) => setPicture(field, media)}
      />
      {field.value && (
        <Button variant="tertiary" isDestructive onClick={() => setPicture(field)}>
          {__('Remove', 'parlor-games')}
        </Button>
      )}
    </div>
    <Line {...field} />
  </>
);
