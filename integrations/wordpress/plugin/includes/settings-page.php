<?php
/** Settings, Parlor Games: the form for the site's look. */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

const SETTINGS_PAGE = 'parlor-games';

function add_settings_page(): void {
	$hook = add_options_page( 'Parlor Games', 'Parlor Games', 'manage_options', SETTINGS_PAGE, __NAMESPACE__ . '\print_settings_page' );
	add_action( "load-$hook", __NAMESPACE__ . '\add_look_fields' );
}

function add_look_fields(): void {
	wp_enqueue_style( 'wp-color-picker' );
	wp_enqueue_script( 'wp-color-picker' );
	wp_add_inline_script( 'wp-color-picker', "jQuery('.parlor-color').wpColorPicker();" );

	$look = stored_look();
	add_settings_section( 'all', __( 'All games', 'parlor-games' ), null, SETTINGS_PAGE );
	add_look_field( array( 'skin' ), __( 'Skin', 'parlor-games' ), 'print_skin_field', $look['skin'] );
	add_look_field( array( 'accent' ), __( 'Accent colour', 'parlor-games' ), 'print_color_field', $look['accent'] );
	foreach ( catalog()['games'] as $tag => $game ) {
		add_settings_section( $tag, translated( $game['title'] ), null, SETTINGS_PAGE );
		foreach ( $look[ $tag ] as $name => $color ) {
			add_look_field( array( $tag, $name ), in_words( $name ), 'print_color_field', $color );
		}
	}
}

/** @param array $path The keys of the value in the option. The first of two is the game's section. */
function add_look_field( array $path, string $label, string $printer, string $value ): void {
	$field = array(
		'label_for' => 'parlor-' . implode( '-', $path ),
		'name'      => LOOK_OPTION . '[' . implode( '][', $path ) . ']',
		'value'     => $value,
	);
	add_settings_field( $field['label_for'], esc_html( $label ), __NAMESPACE__ . "\\$printer", SETTINGS_PAGE, isset( $path[1] ) ? $path[0] : 'all', $field );
}

function print_skin_field( array $field ): void {
	printf( '<select id="%s" name="%s">', esc_attr( $field['label_for'] ), esc_attr( $field['name'] ) );
	printf( '<option value="">%s</option>', esc_html__( 'Default', 'parlor-games' ) );
	foreach ( skin_names() as $skin ) {
		printf( '<option value="%s"%s>%s</option>', esc_attr( $skin ), selected( $skin, $field['value'], false ), esc_html( in_words( $skin ) ) );
	}
	echo '</select>';
}

function print_color_field( array $field ): void {
	printf(
		'<input type="text" class="parlor-color" id="%s" name="%s" value="%s">',
		esc_attr( $field['label_for'] ),
		esc_attr( $field['name'] ),
		esc_attr( $field['value'] )
	);
}

function print_settings_page(): void {
	printf(
		'<div class="wrap"><h1>%s</h1><p>%s</p><form method="post" action="options.php">',
		esc_html( get_admin_page_title() ),
		esc_html__( 'Every game on this site has this look, unless it has a skin of its own.', 'parlor-games' )
	);
	settings_fields( LOOK_OPTION );
	do_settings_sections( SETTINGS_PAGE );
	submit_button();
	echo '</form></div>';
}
