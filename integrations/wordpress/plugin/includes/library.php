<?php
/** Finds a game's files in the Media Library. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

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

/** Days by attachment, from a text such as `12:2027-01-31 15:2027-02-14`. */
function read_dates( $text ): array {
	preg_match_all( '/(\d+):\s*(\d{4}-\d\d-\d\d)/', is_string( $text ) ? $text : '', $matches );
	return array_combine( $matches[1], $matches[2] );
}

function pictures_of_series( array $ids, array $dates ): array {
	$uploads = get_posts(
		array(
			'post_type'      => 'attachment',
			'post_mime_type' => 'image',
			'include'        => $ids,
			'orderby'        => 'post__in',
		)
	);

	$pictures = array();
	foreach ( $uploads as $upload ) {
		[ $src, $width, $height ] = wp_get_attachment_image_src( $upload->ID, 'large' );

		$pictures[] = compact( 'src', 'width', 'height' ) + array(
			'alt'       => get_post_meta( $upload->ID, '_wp_attachment_image_alt', true ),
			'caption'   => wp_get_attachment_caption( $upload->ID ),
			'data-date' => $dates[ $upload->ID ] ?? '',
		);
	}
	return $pictures;
}

/** The width and height of a picture among this site's uploads. */
function size_of_upload( string $address ): ?array {
	[ 'baseurl' => $base, 'basedir' => $folder ] = wp_get_upload_dir();

	$file = rawurldecode( substr( $address, strlen( $base ) ) );
	if ( ! str_starts_with( $address, "$base/" ) || 0 !== validate_file( $file ) || ! is_file( $folder . $file ) ) {
		return null;
	}
	return wp_getimagesize( $folder . $file ) ?: null;
}

/** The pictures that a game gets as children: a series, or one whose shape it must know at once. */
function child_pictures( array $values, array $given ): array {
	$ids = wp_parse_id_list( $given['ids'] ?? '' );
	if ( $ids && isset( $values['series'] ) ) {
		return pictures_of_series( $ids, read_dates( $given['dates'] ?? '' ) );
	}
	$size = has_own_shape( $values ) ? size_of_upload( $values['image'] ?? '' ) : null;
	if ( ! $size ) {
		return array();
	}
	return array(
		array(
			'src'    => $values['image'],
			'alt'    => $values['alt'] ?? '',
			'width'  => $size[0],
			'height' => $size[1],
		),
	);
}

/** A gomoku board's series is one of problems. */
function takes_picture_series( array $game ): bool {
	return in_array( 'next', array_column( $game['attributes'], 'keywords', 'name' )['series'] ?? array(), true );
}
