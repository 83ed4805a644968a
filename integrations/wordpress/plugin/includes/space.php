<?php
/** Holds a game's place until the script arrives, so that the post does not jump. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

/** A `size`, a `ratio` or a `width` in its plain spelling, or null if it is not valid. */
function read_measure( array $values, string $name ): ?string {
	$syntax = catalog()['syntax'];
	$text   = strtolower( strtr( $values[ $name ] ?? '', $syntax['plainForms'] ) );
	return preg_match( "/{$syntax[ $name ]}/D", $text ) ? $text : null;
}

/** The columns and rows that the element will have. */
function grid_of( array $game, array $values ): array {
	$grid     = $game['grid'];
	$sides    = array_map( 'intval', preg_split( '/[x*]/', read_measure( $values, 'size' ) ?? '0' ) );
	$is_valid = min( $sides ) >= $grid['leastSide'] && max( $sides ) <= $grid['mostSide'];
	return $is_valid ? array( $sides[0], end( $sides ) ) : array( $grid['columns'], $grid['rows'] );
}

/** The board's height over its width, if `ratio` gives them as numbers. */
function stated_ratio( array $values ): ?float {
	$sides    = array_map( 'floatval', preg_split( '/[:\/x*]/', read_measure( $values, 'ratio' ) ?? '0' ) );
	$ratio    = $sides[0] > 0 ? ( $sides[1] ?? 1 ) / $sides[0] : 0;
	$limits   = catalog()['ratioLimits'];
	$is_valid = $ratio >= $limits['least'] && $ratio <= $limits['most'];
	return $is_valid ? $ratio : null;
}

/** The columns and rows of a gomoku board's `view`, if it has one. */
function view_of( array $values ): ?array {
	$view = read_measure( $values, 'view' );
	if ( null === $view ) {
		return null;
	}
	[ $from, $to ] = explode( ':', $view );
	return array( abs( ord( $from[0] ) - ord( $to[0] ) ) + 1, abs( (int) substr( $from, 1 ) - (int) substr( $to, 1 ) ) + 1 );
}

/** What a diagram adds to the bars. With no moves to step through, it has no replay bar. */
function diagram_bars( array $values ): int {
	$is_on    = fn ( string $name ): bool => isset( $values[ $name ] ) && ! in_array( strtolower( $values[ $name ] ), catalog()['switchWords']['off'], true );
	$syntax   = catalog()['syntax'];
	$position = $values['position'] ?? '';
	$is_still = '' === $position ? empty( $values['src'] ) : preg_match( "/{$syntax['sgf']}/", $position ) && ! preg_match( "/{$syntax['sgfMove']}/", $position );
	if ( ! $is_on( 'readonly' ) ) {
		return 0;
	}
	if ( $is_on( 'explore' ) ) {
		return catalog()['exploreLine'];
	}
	return $is_still ? -catalog()['strip'] : 0;
}

function reserving_style( array $game, array $values ): string {
	[ $columns, $rows ] = view_of( $values ) ?? grid_of( $game, $values );

	$bars  = catalog()['bars'] + diagram_bars( $values );
	$width = read_measure( $values, 'width' ) ?? $game['width'];
	$ratio = stated_ratio( $values ) ?? ( $rows + $game['rim'] ) / ( $columns + $game['rim'] );
	// %F, unlike %f, writes a decimal point in every locale.
	return sprintf(
		'display:block;padding-top:var(--parlor-ready,calc(min(100%%,%s) * %.5F + %.2Fpx));margin-inline:auto',
		is_numeric( $width ) ? "{$width}px" : $width,
		$ratio,
		$bars + $game['wall'] * ( 1 - $ratio )
	);
}
