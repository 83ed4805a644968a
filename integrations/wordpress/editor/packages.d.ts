// What the editor uses of two packages that are not installed: @wordpress/block-editor publishes
// no types, and @wordpress/core-data would install it.

type Store<Selectors> = import('@wordpress/data').StoreDescriptor<
  import('@wordpress/data').ReduxStoreConfig<unknown, Record<string, never>, Selectors>
>;

declare module '@wordpress/block-editor' {
  import type { ComponentProps, FC, PropsWithChildren, ReactNode } from 'react';

  /** An attachment as the Media Library's dialog gives it. */
  export interface ChosenMedia {
    id: number;
    url: string;
    alt: string;
    caption: string;
    sizes?: Partial<Record<string, { url: string }>>;
    /** A fresh upload has its sizes here. */
    media_details?: { sizes?: Partial<Record<string, { source_url: string }>> };
  }

  export type MediaSelection = { allowedTypes?: string[] } & (
    | { onSelect(media: ChosenMedia): void }
    | { multiple: true; gallery: boolean; value: number[]; onSelect(media: ChosenMedia[]): void }
  );

  export const store: Store<{
    getSettings(state: unknown): { colors?: { name: string; color: string }[] };
  }>;

  export const BlockControls: FC<PropsWithChildren<{ group?: string }>>;
  export const InspectorAdvancedControls: FC<PropsWithChildren>;
  export const InspectorControls: FC<PropsWithChildren>;
  export const MediaUploadCheck: FC<PropsWithChildren>;
  export const MediaUpload: FC<MediaSelection & { render(dialog: { open(): void }): ReactNode }>;
  export const MediaReplaceFlow: FC<{
    name: string;
    mediaURL?: string;
    allowedTypes: string[];
    accept: string;
    onSelect(media: ChosenMedia): void;
  }>;
  export function useBlockProps(): ComponentProps<'div'>;
}

declare module '@wordpress/core-data' {
  import type { ChosenMedia } from '@wordpress/block-editor';

  /** An attachment as the REST API gives it. */
  interface FetchedMedia extends Pick<ChosenMedia, 'id' | 'media_details'> {
    source_url: string;
    alt_text: string;
    caption: { rendered: string };
  }

  export const store: Store<{
    getEntityRecords(
      state: unknown,
      kind: 'postType',
      name: 'attachment',
      query: object,
    ): FetchedMedia[] | null;
  }>;
}
