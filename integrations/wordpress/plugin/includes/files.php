<?php
/** The plugin's own files. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

function path_of( string $file ): string {
	return dirname( __DIR__ ) . "/$file";
}

function url_of( string $file ): string {
	return plugins_url( $file, __DIR__ );
}

/** It changes with the file, so that browsers load it anew after an update. */
function version_of( string $file ): string {
	return (string) filemtime( path_of( $file ) );
}

/** For a script that the block editor loads by itself. */
function versioned_url_of( string $file ): string {
	return add_query_arg( 'ver', version_of( $file ), url_of( $file ) );
}

/** The games and their documented attributes. The build writes it from the elements' source. */
function catalog(): array {
	static $catalog   = null;
	return $catalog ??= wp_json_file_decode( path_of( 'catalog.json' ), array( 'associative' => true ) );
}
