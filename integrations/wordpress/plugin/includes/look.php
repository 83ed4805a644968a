<?php
/** The look that a site sets once for all its games: a skin, an accent, and each game's colours. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

const LOOK_OPTION = 'parlor_games_look';

function register_look(): void {
	register_setting(
		LOOK_OPTION,
		LOOK_OPTION,
		array(
			'type'              => 'array',
			'sanitize_callback' => __NAMESPACE__ . '\valid_look',
		)
	);
}

function skin_names(): array {
	return array_keys( current( catalog()['games'] )['swatches'] );
}

/** What is valid of a look, with the empty text for all that is not set. */
function valid_look( $given ): array {
	$given = (array) $given;
	$color = fn( $value ) => is_string( $value ) ? (string) sanitize_hex_color( $value ) : '';
	$look  = array(
		'skin'   => in_array( $given['skin'] ?? '', skin_names(), true ) ? $given['skin'] : '',
		'accent' => $color( $given['accent'] ?? '' ),
	);
	foreach ( catalog()['games'] as $tag => $game ) {
		foreach ( array_keys( $game['colors'] ) as $name ) {
			$look[ $tag ][ $name ] = $color( $given[ $tag ][ $name ] ?? '' );
		}
	}
	return $look;
}

function stored_look(): array {
	return valid_look( get_option( LOOK_OPTION ) );
}

/** The site's `skin` and `colors` for one game. Either may be empty. */
function site_look( string $tag ): array {
	$look   = stored_look();
	$colors = array_filter( array( 'accent' => $look['accent'] ) + $look[ $tag ] );
	return array(
		'skin'   => $look['skin'],
		'colors' => implode( ' ', array_map( fn( $name ) => "$name:$colors[$name]", array_keys( $colors ) ) ),
	);
}

/** A game with its own skin takes nothing from the site. Its own colours come last, and so win. */
function with_site_look( string $tag, array $values ): array {
	if ( isset( $values['skin'] ) ) {
		return $values;
	}
	$look           = site_look( $tag );
	$look['colors'] = trim( $look['colors'] . ' ' . ( $values['colors'] ?? '' ) );
	return array_merge( $values, array_filter( $look ) );
}
