<?php
/** The plugin's own labels in the user's language. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

function load_installed_translations(): void {
	load_plugin_textdomain( 'parlor-games', false, plugin_basename( path_of( 'languages' ) ) );
}

/** One file serves every form of a language, such as `de_AT` and `de_DE_formal`. */
function shipped_translations( string $locale ): array {
	static $known = array();
	if ( ! isset( $known[ $locale ] ) ) {
		$names = array( 'zh_HK' === $locale ? 'zh_TW' : $locale, primary_tag( $locale ) );
		$paths = array_map( fn( $name ) => path_of( "languages/$name.json" ), $names );
		$path  = current( array_filter( $paths, 'is_file' ) );

		$known[ $locale ] = $path ? wp_json_file_decode( $path, array( 'associative' => true ) ) : array();
	}
	return $known[ $locale ];
}

/** An installed translation beats a shipped one. */
function translate_label( $translation, $english ) {
	return $translation === $english ? shipped_translations( determine_locale() )[ $english ] ?? $english : $translation;
}

/** Each label, by its English text. */
function labels(): array {
	return require path_of( 'languages/labels.php' );
}
