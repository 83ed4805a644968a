<?php
/** Holds a game's place until the script arrives, so that the post does not jump. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

/** A `size`, `ratio`, `view` or `width` in its plain spelling, or null if it is not valid. */
function read_measure( array $values, string $name ): ?string {
	$syntax = catalog()['syntax'];
	$text   = plain_word( $values[ $name ] ?? '' );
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

/** The height over the width of the first picture, under `ratio="auto"`. */
function picture_ratio( array $values, array $pictures ): ?float {
	if ( ! has_own_shape( $values ) || empty( $pictures[0]['width'] ) ) {
		return null;
	}
	$limits = catalog()['ratioLimits'];
	return min( max( $pictures[0]['height'] / $pictures[0]['width'], $limits['least'] ), $limits['most'] );
}

/** The groups of one of the catalog's patterns, if `position` is SGF and has a match. */
function find_in_sgf( array $values, string $pattern ): array {
	$syntax   = catalog()['syntax'];
	$position = $values['position'] ?? '';
	return preg_match( "/{$syntax['sgf']}/", $position ) && preg_match( "/{$syntax[ $pattern ]}/", $position, $groups ) ? $groups : array();
}

/** The columns and rows of the part of a gomoku board that is shown, if it is only a part. */
function view_of( array $values ): ?array {
	$stated = read_measure( $values, 'view' );
	$view   = $stated ?? find_in_sgf( $values, 'sgfView' )[1] ?? null;
	if ( null === $view ) {
		return null;
	}
	[ $from, $to ] = explode( ':', $view );
	// `view` numbers its rows, and SGF letters them.
	$row = fn( $corner ) => $stated ? (int) substr( $corner, 1 ) : ord( $corner[1] );
	return array( abs( ord( $from[0] ) - ord( $to[0] ) ) + 1, abs( $row( $from ) - $row( $to ) ) + 1 );
}

/** A gomoku diagram's height beyond the usual bars, in pixels. Negative if it has fewer. */
function diagram_bars( array $values ): int {
	$has      = fn( $pattern ) => (bool) find_in_sgf( $values, $pattern );
	$is_empty = ! isset( $values['position'] ) && ! isset( $values['src'] );
	// Until an SGF file has loaded, the element assumes that it has comments.
	$is_noted = $has( 'sgfComment' ) || $has( 'sgfVariation' ) || preg_match( '/\.sgf\b/i', $values['src'] ?? '' );
	$notes    = $is_noted ? catalog()['notes'] : 0;
	if ( is_on( $values, 'explore' ) ) {
		return $notes + catalog()['exploreLine'];
	}
	if ( $has( 'sgfMove' ) || ! ( $is_empty || $has( 'sgf' ) ) ) {
		return $notes;
	}
	$is_bare = 'none' === plain_word( $values['controls'] ?? '' ) && ! $has( 'sgfInfo' );
	return $notes - catalog()[ $is_bare ? 'bars' : 'strip' ];
}

/** A playable gomoku board's height beyond the usual bars. A problem shows no variations. */
function playing_bars( array $values ): int {
	$has = fn( $pattern ) => (bool) find_in_sgf( $values, $pattern );
	if ( is_on( $values, 'problem' ) ) {
		return $has( 'sgfComment' ) ? catalog()['notes'] : 0;
	}
	if ( is_on( $values, 'opponent' ) || ! ( $has( 'sgfComment' ) || $has( 'sgfVariation' ) ) ) {
		return 0;
	}
	return catalog()['notes'] + ( $has( 'sgfInfo' ) ? catalog()['infoLine'] : 0 );
}

/** @param array $pictures The game's child pictures. */
function reserving_style( array $game, array $values, array $pictures ): string {
	[ $columns, $rows ] = view_of( $values ) ?? grid_of( $game, $values );

	$bars  = catalog()['bars'] + ( is_on( $values, 'readonly' ) ? diagram_bars( $values ) : playing_bars( $values ) );
	$width = read_measure( $values, 'width' ) ?? $game['width'];
	$ratio = stated_ratio( $values ) ?? picture_ratio( $values, $pictures ) ?? ( $rows + $game['rim'] ) / ( $columns + $game['rim'] );
	// %F, unlike %f, writes a decimal point in every locale.
	$height = sprintf(
		'calc(min(100%%,%s) * %.5F + %.2Fpx)',
		is_numeric( $width ) ? "{$width}px" : $width,
		$ratio,
		$bars + $game['wall'] * ( 1 - $ratio )
	);
	$fitted = 'width' === plain_word( $values['fit'] ?? '' ) ? $height : "min(100svh,$height)";
	return "display:block;contain:var(--parlor-ready,strict);padding-bottom:var(--parlor-ready,$fitted);margin-inline:auto";
}
