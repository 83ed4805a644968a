// Controls that take a value from the Media Library or a picture.
import type { ChosenMedia } from '@wordpress/block-editor';
import { FocalPointPicker } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { Line } from './fields.js';
import { LibraryButton } from './library.js';
import { addressOf, GAME_FILE_TYPES } from './media.js';
import type { ActionProps, FieldProps } from './types.js';

export const LogoButton = ({ as, change }: ActionProps) => (
  <LibraryButton
    as={as}
    label={__('Choose a logo', 'parlor-games')}
    onSelect={(media: ChosenMedia) => change({ 'food-image': addressOf(media, 'medium') })}
  />
);

export const Logo = (field: FieldProps) => (
  <>
    {field.value?.includes('/') && <img className="parlor-logo" src={field.value} alt="" />}
    <LogoButton {...field} />
    <Line {...field} />
  </>
);

export const GameFile = (field: FieldProps) => (
  <>
    <LibraryButton
      label={__('Choose a game file', 'parlor-games')}
      allowedTypes={GAME_FILE_TYPES}
      // The file holds its own position and size.
      onSelect={({ url }: ChosenMedia) =>
        field.change({ src: url, position: undefined, size: undefined })
      }
    />
    <Line {...field} />
  </>
);

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function FocalPoint(field: FieldProps) {
  const { label, value = '', values, series, set } = field;
  const url = series.pictures.at(0)?.url ?? values.image;
  const { x = 50, y = 50 } = /^(?<x>[\d.]+)% (?<y>[\d.]+)%$/.exec(value)?.groups ?? {};
  if (!url) return <Line {...field} />;
  return (
    <FocalPointPicker
      label={label}
      url={url}
      value={{ x: Number(x) / 100, y: Number(y) / 100 }}
      onChange={(point) => set(`${percent(point.x)} ${percent(point.y)}`)}
    />
  );
}
