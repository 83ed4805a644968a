<?php
/**
 * Plugin Name:       Parlor Games
 * Description:       A sliding puzzle, gomoku and snake for your posts, as blocks and shortcodes.
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Update URI:        false
 */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/includes/files.php';
require __DIR__ . '/includes/space.php';
require __DIR__ . '/includes/class-places.php';
require __DIR__ . '/includes/markup.php';
require __DIR__ . '/includes/shortcodes.php';
require __DIR__ . '/includes/blocks.php';

add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
add_action( 'init', __NAMESPACE__ . '\register_blocks' );
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\reread_shortcode', 20, 4 );
add_filter( 'the_content', array( Places::class, 'start_counting' ), 0 );
