<?php
/** A game's HTML, for blocks and shortcodes alike. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

/** Whether this is an address of a kind that a game has no use for, such as `javascript:`. */
function is_foreign_address( string $name, string $value ): bool {
	return in_array( $name, array( 'image', 'food-image', 'src', 'win-href' ), true )
		&& preg_match( '/^(?!https?:|mailto:)[a-z][a-z\d+.-]*:/i', preg_replace( '/[\x00-\x20]/', '', $value ) );
}

/** Undoes what editors do to a word, as the elements do. */
function plain_word( string $value ): string {
	return strtolower( strtr( $value, catalog()['syntax']['plainForms'] ) );
}

/** @param string $state `on` or `off`. */
function is_switch_word( string $value, string $state ): bool {
	return in_array( plain_word( $value ), catalog()['switchWords'][ $state ], true );
}

/** Whether a value says yes and nothing more: it is empty, the attribute's own name or a word for on. */
function is_plainly_on( string $name, string $value ): bool {
	return in_array( plain_word( $value ), array( '', $name ), true ) || is_switch_word( $value, 'on' );
}

/** The documented attributes alone, as plain text. Blocks and shortcodes both store entities. */
function documented_values( array $game, array $given ): array {
	$values = array();
	foreach ( $game['attributes'] as [ 'name' => $name, 'isFlag' => $is_flag ] ) {
		if ( ! is_scalar( $given[ $name ] ?? null ) ) {
			continue;
		}
		$value = trim( html_entity_decode( (string) $given[ $name ], ENT_QUOTES | ENT_HTML5, 'UTF-8' ) );
		// HTML takes any `autofocus` for a yes, whatever its value.
		$is_declined = in_array( $name, array( 'autofocus', 'persist' ), true ) && is_switch_word( $value, 'off' );
		if ( ( $is_flag || '' !== $value ) && ! $is_declined && ! is_foreign_address( $name, $value ) ) {
			$values[ $name ] = $value;
		}
	}
	return $values;
}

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

/** A post has no folder, so a bare file name means the newest upload of that name, if there is one. */
function address_of_upload( string $name ): string {
	if ( str_contains( $name, '/' ) || ! str_contains( $name, '.' ) ) {
		return $name;
	}
	$file    = pathinfo( sanitize_file_name( $name ) );
	$uploads = get_posts(
		array(
			'post_type'    => 'attachment',
			'numberposts'  => 1,
			'meta_key'     => '_wp_attached_file',
			'meta_compare' => 'REGEXP',
			// WordPress renames a large photo as it shrinks it.
			'meta_value'   => '(^|/)' . preg_quote( $file['filename'] ) . '(-scaled|-rotated)?[.]' . preg_quote( $file['extension'] ?? '' ) . '$',
		)
	);
	return $uploads ? wp_get_attachment_url( $uploads[0]->ID ) : $name;
}

/**
 * The wrapper takes the theme's column, and the game centres itself in that.
 *
 * @param string $wrapper The wrapper's attributes, escaped.
 * @param string $children The post's own HTML: the pictures of a series.
 */
function render_game( string $tag, array $given, string $wrapper, string $children = '' ): string {
	$game = catalog()['games'][ $tag ];
	// A feed reader runs no script, and would show only the reserved space.
	if ( is_feed() ) {
		$labels = labels();
		$text   = sprintf( $labels['%s: play it on the site'], $labels[ $game['title'] ] );
		return sprintf( '<p><a href="%s">%s</a></p>', esc_url( get_permalink() ), esc_html( $text ) );
	}

	$values = documented_values( $game, $given );
	enqueue_language( $values['lang'] ?? get_bloginfo( 'language' ) );
	enqueue_game( $tag );

	if ( isset( $values['series'], $given['ids'] ) ) {
		$children = figures_of( $given['ids'] ) . $children;
	}
	if ( isset( $values['persist'] ) && is_plainly_on( 'persist', $values['persist'] ) ) {
		$values['data-persist-page'] = Places::current_post();
		// Version 1 of the store is found by this key.
		$values['persist'] = Places::next_key( $tag, $values['id'] ?? '' );
	}
	foreach ( array_intersect( array( 'image', 'food-image', 'src' ), array_keys( $values ) ) as $name ) {
		$values[ $name ] = address_of_upload( $values[ $name ] );
	}
	$values['style'] = reserving_style( $game, $values );

	$attributes = '';
	foreach ( $values as $name => $value ) {
		$attributes .= sprintf( ' %s="%s"', $name, escape( $value ) );
	}
	return "<div $wrapper><$tag$attributes>$children</$tag></div>";
}
