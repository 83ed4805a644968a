<?php
/** Deleting the plugin removes its one option. Posts stay as they are. */

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

delete_option( 'parlor_games_look' );
