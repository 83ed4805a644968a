<?php
/** The scripts that a page with games needs, and no others. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

function enqueue_deferred( string $handle, string $file ): void {
	$loading = array(
		'in_footer' => true,
		'strategy'  => 'defer',
	);
	wp_enqueue_script( $handle, url_of( $file ), array(), version_of( $file ), $loading );
}

/** WordPress knows no loading strategy before 6.3. */
function defer_before_6_3( string $html, string $handle ): string {
	$is_ours = 'parlor' === $handle || str_starts_with( $handle, 'parlor-lang-' );
	return $is_ours && ! is_wp_version_compatible( '6.3' ) ? str_replace( ' src=', ' defer src=', $html ) : $html;
}

/** Two one-game scripts would each bring Lit, so a second kind of game swaps in the whole. */
function enqueue_game( string $tag ): void {
	static $tags  = array();
	$tags[ $tag ] = true;
	wp_deregister_script( 'parlor' );
	enqueue_deferred( 'parlor', count( $tags ) > 1 ? 'parlor.js' : "$tag.js" );
}

function enqueue_language( string $language ): void {
	$primary = primary_tag( $language );
	if ( in_array( $primary, catalog()['languages'], true ) ) {
		enqueue_deferred( "parlor-lang-$primary", "lang/$primary.js" );
	}
}

/** `de` for `de-AT` and for `de_DE_formal`. */
function primary_tag( string $language ): string {
	return strtolower( preg_split( '/[-_]/', $language )[0] );
}
