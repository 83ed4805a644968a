// What the releases left in posts and in readers' browsers.
import type { Page } from 'puppeteer-core';
import stored from '../../release/c770607/stored.json' with { type: 'json' };
import { type GameHandle, readBoard } from '../host.js';
import { GAMES } from './reader.js';
import post from './released-post.json' with { type: 'json' };

const [{ store, games }] = stored.pages;

/** A 3x3 puzzle with no settings, under way. */
export const RELEASED_GAME = {
  entry: store['parlor:/blog/games/:slide-puzzle.0']!,
  moves: games[0].board.moves,
};

/** Stores that game as c770607 did for an element with this key. */
export const storeAsReleased = (page: Page, key: string): Promise<void> =>
  page.evaluate(
    (name, entry) => localStorage.setItem(name, entry),
    `parlor:slide-puzzle:${key}`,
    RELEASED_GAME.entry,
  );

export const movesOf = async (game: GameHandle): Promise<number> => (await readBoard(game)).moves;

/** A post as c770607's editor saved it, and the games that it published as post 1. */
export const RELEASED_POST = post;

interface Post {
  id: number;
  content: string;
  /** In the Media Library. */
  pictures: { id: number; name: string; caption: string }[];
}

const PUBLICATION = `
  require_once ABSPATH . 'wp-admin/includes/admin.php';
  wp_set_current_user(get_user_by('login', 'author')->ID);
  foreach ($input['pictures'] as $picture) {
    imagepng(imagecreatetruecolor(300, 200), $path = wp_tempnam());
    $fields = ['import_id' => $picture['id'], 'post_excerpt' => $picture['caption']];
    media_handle_sideload(['name' => $picture['name'], 'tmp_name' => $path], 0, null, $fields);
  }
  return get_permalink(wp_insert_post(wp_slash([
    'import_id' => $input['id'],
    'post_title' => 'A post',
    'post_content' => $input['content'],
    'post_status' => 'publish',
  ])));`;

/** Publishes a release's `post.json` under its own ids, which its blocks and stored games name. */
export const publishReleased = (site: WordPressSite, { id, content, pictures }: Post) =>
  site.php<string>(PUBLICATION, { id, content, pictures });

/** The child pictures of each game, in their order. */
export const picturesOfGames = (page: Page) =>
  page.$$eval(GAMES, (games) =>
    games.map((game) =>
      [...game.querySelectorAll('figure')].map((figure) => ({
        name: /[\w-]+\.png/.exec(figure.innerHTML)?.[0],
        caption: figure.querySelector('figcaption')?.innerHTML ?? '',
        date: figure.dataset.date ?? '',
      })),
    ),
  );
