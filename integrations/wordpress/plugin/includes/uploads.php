<?php
/** Lets gomoku files into the Media Library, if they are what their names say. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

const GAME_FILE_TYPES = array(
	'sgf' => 'application/x-go-sgf',
	'lib' => 'application/x-renlib',
);

/** Each pattern is anchored to the start of the file, so that no browser can take an upload for HTML. */
const GAME_FILE_STARTS = array(
	'sgf' => '/^(\xEF\xBB\xBF|\xFF\xFE|\xFE\xFF)?[\s\0]*\([\s\0]*;/',
	'lib' => '/^\xFFRenLib\xFF/',
);

function allow_game_files( array $types ): array {
	return $types + GAME_FILE_TYPES;
}

function is_game_file( string $path, string $extension ): bool {
	return is_file( $path ) && preg_match( GAME_FILE_STARTS[ $extension ], file_get_contents( $path, false, null, 0, 1024 ) );
}

/**
 * `sgf` or `lib`, if an upload of this name is allowed as a game file. Another plugin may allow the
 * extension as a type of its own, and a form may take pictures alone.
 */
function game_extension( string $name, $allowed = null ): ?string {
	[ 'ext' => $extension, 'type' => $type ] = wp_check_filetype( strtolower( $name ), $allowed ?: null );
	return ( GAME_FILE_TYPES[ $extension ] ?? null ) === $type ? $extension : null;
}

/** PHP's own detection knows neither format well, so WordPress would refuse them. */
function check_game_file( $found, $path, $name, $allowed ) {
	$extension = game_extension( $name, $allowed );
	if ( ! $extension ) {
		return $found;
	}
	$is_valid = is_game_file( $path, $extension );
	return array(
		'ext'  => $is_valid ? $extension : false,
		'type' => $is_valid ? GAME_FILE_TYPES[ $extension ] : false,
	) + $found;
}

/** WordPress would say that the type is not allowed. */
function explain_refusal( $file ) {
	$extension = empty( $file['error'] ) ? game_extension( $file['name'] ) : null;
	if ( $extension && ! is_game_file( $file['tmp_name'], $extension ) ) {
		$file['error'] = labels()['This file holds no SGF or RenLib game, whatever its name says.'];
	}
	return $file;
}
