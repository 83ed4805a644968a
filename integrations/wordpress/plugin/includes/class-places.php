<?php
/** Keys for a bare `persist`. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

/**
 * Names a game by its post. The element would use the page's path, but under plain permalinks
 * every post has the same one, and a post on the front page has another than on its own.
 */
final class Places {
	/** How many of each game have been named, by post. */
	private static array $counts = array();

	/** Themes and plugins may render a post several times in one request. */
	public static function start_counting( $content ) {
		unset( self::$counts[ self::current_post() ] );
		return $content;
	}

	public static function next_key( string $tag, string $id ): string {
		$post = self::current_post();
		if ( '' !== $id ) {
			return "$post:#$id";
		}
		self::$counts[ $post ][ $tag ] ??= 0;
		return "$post:" . ++self::$counts[ $post ][ $tag ];
	}

	/** The sites of a network can share one origin, and so one store. */
	public static function current_post(): string {
		$post = doing_filter( 'the_content' )
			? 'post-' . get_the_ID() . '-page-' . ( $GLOBALS['page'] ?? 1 )
			: 'around-' . get_queried_object_id();
		return 'site-' . get_current_blog_id() . "-$post";
	}
}
