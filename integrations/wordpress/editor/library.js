// Choosing from the Media Library. `as` is the kind of button: the sidebar's, or the toolbar's.
import { Button, h, MediaUpload, MediaUploadCheck } from './wordpress.js';

export const WideButton = (props) =>
  h(Button, { variant: 'secondary', className: 'parlor-wide', ...props });

export function LibraryButton({ as = WideButton, label, ...upload }) {
  const render = ({ open }) => h(as, { onClick: () => open() }, label);
  return h(MediaUploadCheck, null, h(MediaUpload, { allowedTypes: ['image'], ...upload, render }));
}

/**
 * A camera's original is megabytes that no board can show. The library and a fresh upload describe
 * a picture in different shapes.
 */
export const addressOf = (media, size) =>
  media.sizes?.[size]?.url ??
  media.media_details?.sizes?.[size]?.source_url ??
  media.source_url ??
  media.url;
