<?php
/** A block for each game. Posts store only its settings, so an Author needs no `unfiltered_html`. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

function register_blocks(): void {
	$packages = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-compose', 'wp-core-data', 'wp-data', 'wp-element', 'wp-i18n' );
	wp_register_script( 'parlor-editor', url_of( 'editor.js' ), $packages, version_of( 'editor.js' ), true );
	wp_set_script_translations( 'parlor-editor', 'parlor-games', path_of( 'languages' ) );
	wp_register_style( 'parlor-editor', url_of( 'editor.css' ), array(), version_of( 'editor.css' ) );
	add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\print_editor_data' );

	foreach ( array_keys( catalog()['games'] ) as $tag ) {
		$render = fn( $given ) => render_game( $tag, $given, get_block_wrapper_attributes() );
		register_block_type( path_of( "blocks/$tag" ), array( 'render_callback' => $render ) );
	}
}

function print_editor_data(): void {
	$tags  = array_keys( catalog()['games'] );
	$packs = array_map( fn( $tag ) => versioned_url_of( "lang/$tag.js" ), catalog()['languages'] );
	$data  = array(
		'starts'      => translated_starts(),
		'language'    => site_language(),
		'packUrls'    => array_combine( catalog()['languages'], $packs ),
		'editorUrl'   => versioned_url_of( 'gomoku-editor.js' ),
		'games'       => catalog()['games'],
		'looks'       => array_combine( $tags, array_map( __NAMESPACE__ . '\site_look', $tags ) ),
		'switchWords' => catalog()['switchWords'],
		'scriptUrl'   => versioned_url_of( 'parlor.js' ),
	);
	wp_add_inline_script( 'parlor-editor', 'var parlorEditor = ' . wp_json_encode( $data ) . ';', 'before' );
}

function translated_starts(): array {
	$starts = catalog()['starts'];
	foreach ( $starts as &$start ) {
		$start['title']       = translated( $start['title'] );
		$start['description'] = translated( $start['description'] );
	}
	return $starts;
}

/** `de-DE` for `de_DE_formal`. In the editor, get_bloginfo() would give the user's own language. */
function site_language(): string {
	return implode( '-', array_slice( explode( '_', get_locale() ), 0, 2 ) );
}
