// Choosing from the Media Library.
import { type MediaSelection, MediaUpload, MediaUploadCheck } from '@wordpress/block-editor';
import { Button } from '@wordpress/components';
import type { ButtonKind } from './types.js';

export const WideButton: ButtonKind = (props) => (
  <Button variant="secondary" className="parlor-wide" {...props} />
);

type LibraryButtonProps = MediaSelection & { as?: ButtonKind; label: string };

export const LibraryButton = ({
  as: OpenButton = WideButton,
  label,
  ...selection
}: LibraryButtonProps) => (
  <MediaUploadCheck>
    <MediaUpload
      allowedTypes={['image']}
      {...selection}
      render={({ open }) => <OpenButton onClick={() => open()}>{label}</OpenButton>}
    />
  </MediaUploadCheck>
);
