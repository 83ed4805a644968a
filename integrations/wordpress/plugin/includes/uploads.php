<?php
/** Lets gomoku files into the Media Library, if they are what their names say. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

const GAME_FILE_TYPES = array(
	'sgf' => 'application/x-go-sgf',
	'lib' => 'application/x-renlib',
);

/** Each is held to the start of the file, so that no browser can take one for HTML. */
const GAME_FILE_STARTS = array(
	'sgf' => '/^(\xEF\xBB\xBF|\xFF\xFE|\xFE\xFF)?[\s\0]*\([\s\0]*;/',
	'lib' => '/^\xFFRenLib\xFF/',
);

function allow_game_files( array $types ): array {
	return $types + GAME_FILE_TYPES;
}

/** PHP's own detection knows neither format well, so WordPress would refuse them. */
function check_game_file( array $found, $path, $name ): array {
	$extension = strtolower( pathinfo( $name, PATHINFO_EXTENSION ) );
	if ( ! isset( GAME_FILE_TYPES[ $extension ] ) || ! is_file( $path ) ) {
		return $found;
	}
	$type = GAME_FILE_TYPES[ $extension ];
	if ( preg_match( GAME_FILE_STARTS[ $extension ], file_get_contents( $path, false, null, 0, 1024 ) ) ) {
		return array( 'ext' => $extension, 'type' => $type ) + $found;
	}
	// Another plugin may allow the extension as a type of its own.
	return $type === $found['type'] ? array( 'ext' => false, 'type' => false ) + $found : $found;
}
