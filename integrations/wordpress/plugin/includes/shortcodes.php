<?php
/** A shortcode for each game, named after its tag. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

function register_shortcodes(): void {
	foreach ( array_keys( catalog()['games'] ) as $tag ) {
		add_shortcode( $tag, __NAMESPACE__ . '\render_shortcode' );
	}
}

function render_shortcode( $given, $content, string $tag ): string {
	$wrapper  = "class=\"wp-block-parlor-$tag\"";
	$enclosed = do_shortcode( $content ?? '' );
	$given    = (array) $given;
	if ( ! empty( $given['ids'] ) ) {
		$given += array( 'series' => 'daily' );
	} elseif ( ! empty( $given['series'] ) && takes_picture_series( catalog()['games'][ $tag ] ) ) {
		return render_game( $tag, $given, $wrapper, has_text( $enclosed ) ? $enclosed : hide( $enclosed ) );
	}
	// Other enclosed text is kept: most often it is the article between this shortcode and a closed one.
	return render_game( $tag, $given, $wrapper ) . $enclosed;
}

/** Whether there are words besides the captions of pictures. */
function has_text( string $html ): bool {
	$rest = preg_replace( '~<figcaption.*?</figcaption>|<p[^>]*wp-caption-text.*?</p>|&nbsp;~s', '', $html );
	return '' !== wp_strip_all_tags( $rest );
}

/**
 * Renders a game's shortcode from its source, because WordPress's own reading splits a value in
 * curly quotes at its spaces, and eats the backslashes of an SGF text.
 *
 * @param array $parts The groups of get_shortcode_regex().
 */
function reread_shortcode( $output, $tag, $given, $parts ) {
	if ( false !== $output || ! isset( catalog()['games'][ $tag ] ) ) {
		return $output;
	}
	[ , $opening_bracket, , $source, , $content, $closing_bracket ] = $parts;
	return $opening_bracket . render_shortcode( read_attributes( $source ), $content, $tag ) . $closing_bracket;
}

/** Takes out the line breaks, paragraphs and links that editors put into a shortcode. */
function without_editor_markup( string $source ): string {
	return preg_replace( array( '~(?:<br\s*/?>|</?p>)\n?~', '~<a href="[^<>]*>|</a>~' ), array( "\n", '' ), $source );
}

/** Values by name. A bare name has the empty value. */
function read_attributes( string $source ): array {
	$space  = '(?:\s|&nbsp;)';
	$double = '(?:["“”„″]|&(?:quot|[lr]dquo|#822[012]|#8243);)';
	$single = '(?:[\'‘’′]|&(?:[lr]squo|#0?39|#821[67]|#8242);)';
	// A curled quote may be part of the text, so it closes a value only where attributes follow.
	$end   = "(?=(?:$space+[\w-]+)*$space*(?:=|$))";
	$value = "(?|\"([^\"]*)\"$end|$double(.*?)$double$end|$single(.*?)$single$end|\"([^\"]*)\"|((?:(?!$space).)*))";

	preg_match_all( "/$space*([\w-]+)(?:$space*=$space*$value)?/su", without_editor_markup( $source ), $matches );
	return array_change_key_case( array_combine( $matches[1], $matches[2] ) );
}
