<?php
/**
 * Plugin Name:       Parlor Games
 * Description:       A sliding puzzle, gomoku and snake for your posts, as blocks and shortcodes.
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Text Domain:       parlor-games
 */

namespace Parlor;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/includes/files.php';
require __DIR__ . '/includes/scripts.php';
require __DIR__ . '/includes/translations.php';
require __DIR__ . '/includes/uploads.php';
require __DIR__ . '/includes/values.php';
require __DIR__ . '/includes/library.php';
require __DIR__ . '/includes/space.php';
require __DIR__ . '/includes/class-places.php';
require __DIR__ . '/includes/look.php';
require __DIR__ . '/includes/settings-page.php';
require __DIR__ . '/includes/markup.php';
require __DIR__ . '/includes/shortcodes.php';
require __DIR__ . '/includes/blocks.php';
require __DIR__ . '/includes/classic-editor.php';

add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
add_action( 'init', __NAMESPACE__ . '\register_blocks' );
add_action( 'admin_init', __NAMESPACE__ . '\register_look' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );
add_action( 'media_buttons', __NAMESPACE__ . '\print_insert_button', 20 );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\defer_before_6_3', 10, 2 );
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\reread_shortcode', 20, 4 );
add_filter( 'the_content', array( Places::class, 'start_counting' ), 0 );
add_filter( 'gettext_parlor-games', __NAMESPACE__ . '\translate_label', 10, 2 );
add_filter( 'gettext_with_context_parlor-games', __NAMESPACE__ . '\translate_label', 10, 2 );
add_filter( 'pre_load_script_translations', __NAMESPACE__ . '\default_script_translations', 10, 3 );
add_filter( 'upload_mimes', __NAMESPACE__ . '\allow_game_files' );
add_filter( 'wp_check_filetype_and_ext', __NAMESPACE__ . '\check_game_file', 10, 4 );
add_filter( 'wp_handle_upload_prefilter', __NAMESPACE__ . '\explain_refusal' );
