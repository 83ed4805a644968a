import { buildManifest, gamesOf } from '../../../scripts/build/manifest.js';

/** Each game with every attribute that the manifest lists, less `series`, which takes `image` away. */
export const EVERY_ATTRIBUTE = gamesOf(buildManifest()).map(({ tag, attributes }) => {
  const names = attributes.map(({ name }) => name).filter((name) => name !== 'series');
  return {
    tag,
    values: Object.fromEntries(names.map((name) => [name, '2'])),
    shortcode: [tag, ...names.map((name) => `${name}="2"`)].join(' '),
  };
});
