<?php
/** The classic editor's Add game button, which inserts a shortcode. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

/** The plain games, and then the ready-made starts. */
function insertable_games(): array {
	$plain = array();
	foreach ( catalog()['games'] as $tag => $game ) {
		$plain[] = array(
			'tag'         => $tag,
			'title'       => translated( $game['title'] ),
			'description' => translated( $game['description'] ),
			'values'      => array(),
		);
	}
	return array_merge( $plain, translated_starts() );
}

/** What the Media Library is asked for first: `pictures`, a `picture`, a game `file`, or nothing. */
function media_for( array $start ): string {
	if ( takes_picture_series( catalog()['games'][ $start['tag'] ] ) ) {
		return isset( $start['values']['series'] ) ? 'pictures' : 'picture';
	}
	return isset( $start['values']['position'] ) ? 'file' : '';
}

function print_insert_button( string $editor_id ): void {
	wp_enqueue_script( 'parlor-classic', url_of( 'classic.js' ), array( 'media-editor', 'shortcode' ), version_of( 'classic.js' ), true );
	wp_enqueue_style( 'parlor-classic', url_of( 'classic.css' ), array(), version_of( 'classic.css' ) );

	$title = __( 'Add game', 'parlor-games' );
	printf(
		'<span class="parlor-insert" data-editor="%1$s"><button type="button" class="button"><span class="wp-media-buttons-icon dashicons dashicons-games" aria-hidden="true"></span> %2$s</button><dialog aria-label="%3$s">',
		esc_attr( $editor_id ),
		esc_html( $title ),
		esc_attr( $title )
	);
	foreach ( insertable_games() as $start ) {
		printf(
			'<button type="button" data-start="%s"><strong>%s</strong> %s</button>',
			esc_attr( wp_json_encode( $start + array( 'media' => media_for( $start ) ) ) ),
			esc_html( $start['title'] ),
			esc_html( $start['description'] )
		);
	}
	printf( '<button type="button" class="button">%s</button></dialog></span>', esc_html__( 'Cancel', 'parlor-games' ) );
}
