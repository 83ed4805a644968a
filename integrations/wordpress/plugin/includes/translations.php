<?php
/** The plugin's own labels in the user's language. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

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

/** Falls back on the shipped translation where none is installed. */
function translate_label( $translation, $english ) {
	return $translation === $english ? shipped_translations( determine_locale() )[ $english ] ?? $english : $translation;
}

/**
 * Gives wp.i18n the plugin's labels where no translation of the editor's script is installed.
 *
 * @param string|false $file False once WordPress has found none of the files that it tries.
 */
function default_script_translations( $translations, $file, $handle ) {
	if ( null !== $translations || false !== $file || 'parlor-editor' !== $handle ) {
		return $translations;
	}
	$messages     = array_map( fn( $label ) => array( $label ), labels() );
	$messages[''] = array( 'lang' => determine_locale() );
	return wp_json_encode( array( 'locale_data' => array( 'messages' => $messages ) ) );
}

/** Each label, by its English text. */
function labels(): array {
	return require path_of( 'languages/labels.php' );
}

/** A text of the catalog, such as a game's title, in the user's language. */
function translated( string $english ): string {
	return labels()[ $english ] ?? $english;
}

/** `On accent` for `on-accent`, in the user's language. */
function in_words( string $name ): string {
	return translated( ucfirst( strtr( $name, '-', ' ' ) ) );
}
