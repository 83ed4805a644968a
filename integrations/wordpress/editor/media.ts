import type { ChosenMedia } from '@wordpress/block-editor';

export const GAME_FILE_TYPES = ['application/x-go-sgf', 'application/x-renlib', 'text/plain'];

/** The address of a smaller copy, if there is one: a camera's original is far larger than a board. */
export const addressOf = (media: ChosenMedia, size: string): string =>
  media.sizes?.[size]?.url ?? media.media_details?.sizes?.[size]?.source_url ?? media.url;
