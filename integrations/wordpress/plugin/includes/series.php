<?php
/** The pictures of a series, from the Media Library. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

/** @param string|array $ids Attachments, listed as the gallery shortcode lists them. */
function figures_of( $ids ): string {
	$figures = '';
	foreach ( array_filter( wp_parse_id_list( $ids ), 'wp_attachment_is_image' ) as $id ) {
		$caption  = wp_kses_data( wp_get_attachment_caption( $id ) );
		$figures .= sprintf(
			'<figure%s><img src="%s" alt="%s" loading="lazy">%s</figure>',
			$figures ? ' hidden' : '',
			esc_url( wp_get_attachment_image_url( $id, 'large' ) ),
			escape( get_post_meta( $id, '_wp_attachment_image_alt', true ) ),
			// Later filters would run a shortcode in it.
			$caption ? '<figcaption>' . str_replace( '[', '&#091;', $caption ) . '</figcaption>' : ''
		);
	}
	return $figures;
}
