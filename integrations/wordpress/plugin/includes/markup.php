<?php
/** A game's HTML, for blocks and shortcodes alike. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

/**
 * esc_attr() alone would let text that looks like an entity turn into one, and later filters would
 * run shortcodes and make paragraphs inside the value. WordPress unescapes `&#91;`, not `&#091;`.
 */
function escape( string $value ): string {
	$entities = array(
		'&'  => '&amp;',
		'['  => '&#091;',
		']'  => '&#093;',
		"\n" => '&#010;',
	);
	return esc_attr( strtr( $value, $entities ) );
}

function attributes_of( array $values ): string {
	$attributes = '';
	foreach ( $values as $name => $value ) {
		$attributes .= sprintf( ' %s="%s"', $name, escape( $value ) );
	}
	return $attributes;
}

/** A feed reader runs no script, and would show only the reserved space. */
function link_to_game( array $game ): string {
	$text = sprintf( translated( '%s: play it on the site' ), translated( $game['title'] ) );
	return sprintf( '<p><a href="%s">%s</a></p>', esc_url( get_permalink() ), esc_html( $text ) );
}

function figure_of( array $picture ): string {
	$attributes = fn( ...$names ) => attributes_of( array_filter( wp_array_slice_assoc( $picture, $names ) ) );
	// Later filters would run a shortcode in a caption.
	$caption = str_replace( '[', '&#091;', wp_kses_data( $picture['caption'] ?? '' ) );
	return sprintf(
		'<figure%s><img%s alt="%s" loading="lazy">%s</figure>',
		$attributes( 'data-date' ),
		$attributes( 'src', 'width', 'height' ),
		escape( $picture['alt'] ),
		'' === $caption ? '' : "<figcaption>$caption</figcaption>"
	);
}

/** Child pictures that showed until the script came would add to the reserved space. */
function hide( string $pictures ): string {
	return '' === $pictures ? '' : "<div hidden>$pictures</div>";
}

/**
 * The wrapper is as wide as the theme's column, and the game is centred in it.
 *
 * @param string $wrapper  The wrapper's attributes, escaped.
 * @param string $enclosed The post's own HTML for the pictures of a series.
 */
function render_game( string $tag, array $given, string $wrapper, string $enclosed = '' ): string {
	$game = catalog()['games'][ $tag ];
	if ( is_feed() ) {
		return link_to_game( $game );
	}

	$values = with_site_look( $tag, documented_values( $game, $given ) );
	enqueue_language( $values['lang'] ?? get_bloginfo( 'language' ) );
	enqueue_game( $tag );

	if ( isset( $values['persist'] ) && is_plainly_on( 'persist', $values['persist'] ) ) {
		$values['data-persist-page'] = Places::current_post();
		// Games that readers stored in version 1 of the store are migrated from this key.
		if ( ! was_key_name( 'persist', $values['persist'] ) ) {
			$values['persist'] = Places::next_key( $tag, $values['id'] ?? '' );
		}
	}
	foreach ( array_intersect( array( 'image', 'food-image', 'src' ), array_keys( $values ) ) as $name ) {
		$values[ $name ] = address_of_upload( $values[ $name ] );
	}
	$pictures = child_pictures( $values, $given );
	if ( $pictures ) {
		unset( $values['image'] );
	}
	// A game draws its own focus ring, and the default themes would add one round all of it.
	$values['style'] = reserving_style( $game, $values, $pictures ) . ';outline:none';

	$children = hide( implode( array_map( __NAMESPACE__ . '\figure_of', $pictures ) ) ) . $enclosed;
	return "<div $wrapper><$tag" . attributes_of( $values ) . ">$children</$tag></div>";
}
