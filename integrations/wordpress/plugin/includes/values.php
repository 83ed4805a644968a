<?php
/** Reads a game's settings as the elements do. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

/** Whether a link is like `example.com:8080/prize`, which the element gives its scheme. */
function is_bare_site( string $value ): bool {
	return (bool) preg_match( '~' . catalog()['syntax']['bareSite'] . '~i', $value );
}

/** Whether this is an address of a kind that a game has no use for, such as `javascript:`. */
function is_foreign_address( string $name, string $value ): bool {
	return in_array( $name, array( 'image', 'food-image', 'src', 'win-href' ), true )
		&& ! ( 'win-href' === $name && is_bare_site( $value ) )
		&& preg_match( '/^(?!https?:|mailto:)[a-z][a-z\d+.-]*:/i', preg_replace( '/[\x00-\x20]/', '', $value ) );
}

/** Removes curly quotes, spaces and full-width forms from a keyword, as the elements do. */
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

/** The element needs these words as written, to find what earlier releases stored under them. */
function was_key_name( string $name, string $value ): bool {
	return 'persist' === $name && in_array( plain_word( $value ), array( 'yes', 'no', '1', '0' ), true );
}

function is_on( array $values, string $name ): bool {
	return isset( $values[ $name ] ) && ! is_switch_word( $values[ $name ], 'off' );
}

/** Whether a puzzle takes the shape of its picture. */
function has_own_shape( array $values ): bool {
	return 'auto' === plain_word( $values['ratio'] ?? '' );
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
		$is_declined = in_array( $name, array( 'autofocus', 'persist' ), true ) && is_switch_word( $value, 'off' )
			&& ! was_key_name( $name, $value );
		if ( ( $is_flag || '' !== $value ) && ! $is_declined && ! is_foreign_address( $name, $value ) ) {
			$values[ $name ] = $value;
		}
	}
	return $values;
}
