<?php
/** The scripts that a page with games needs, and no others. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

/** Two one-game scripts would each bring Lit, so a second kind of game swaps in the whole. */
function enqueue_game( string $tag ): void {
	static $tags  = array();
	$tags[ $tag ] = true;
	wp_deregister_script( 'parlor' );
	wp_enqueue_script( 'parlor', url_of( count( $tags ) > 1 ? 'parlor.js' : "$tag.js" ), array(), null, true );
}

function enqueue_language( string $language ): void {
	$primary = primary_tag( $language );
	if ( in_array( $primary, catalog()['languages'], true ) ) {
		wp_enqueue_script( "parlor-lang-$primary", url_of( "lang/$primary.js" ), array(), null, true );
	}
}

/** `de` for `de-AT` and for `de_DE_formal`. */
function primary_tag( string $language ): string {
	return strtolower( preg_split( '/[-_]/', $language )[0] );
}
