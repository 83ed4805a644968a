// A scratch WordPress from Debian's packages, on loopback, that can reach no other host.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { connect, type NetConnectOpts } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { findProgram } from '../../../scripts/setup/programs.js';
import { required } from '../browsers.js';
import { freePort } from '../free-port.js';

export const PASSWORD = 'scratch-site';

export interface WordPressSite {
  origin: string;
  /** The folder that WordPress is in. */
  root: string;
  /** Runs PHP inside WordPress, with `input` as `$input`. Resolves to what the code returns. */
  php<T>(code: string, input?: unknown): Promise<T>;
  /** Publishes as the Author, through the filters that an Author's posts go through. */
  publish(content: string): Promise<string>;
  /** Sets the site's language, of which WordPress itself has no translation here. */
  setLocale(locale: string): Promise<void>;
  /** PHP's errors, warnings and notices so far. */
  log(): Promise<string>;
  close(): Promise<void>;
}

const programPath = (name: string): string => required(findProgram(name), name, '--all');
const run = async (name: string, ...args: string[]): Promise<string> =>
  (await promisify(execFile)(programPath(name), args)).stdout;

const configuration = (folder: string, origin: string): string => `<?php
define('DB_NAME', 'blog');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${folder}/socket');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${origin}');
define('WP_SITEURL', '${origin}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', '${folder}/php.log');
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
`;

/** PHP's server answers one request at a time, so one to itself would wait for ever. */
const ISOLATION = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site makes no requests.'));
add_filter('pre_wp_mail', '__return_false');
add_filter('pre_option_show_avatars', '__return_zero');
`;

const INSTALLATION = `
  require ABSPATH . 'wp-admin/includes/upgrade.php';
  wp_install('Field Notes', 'admin', 'admin@example.com', false, '', $input);
  $author = wp_insert_user(['user_login' => 'author', 'user_pass' => $input, 'role' => 'author']);
  update_user_meta($author, 'wp_persisted_preferences', [
    'core/edit-post' => ['welcomeGuide' => false],
    '_modified' => gmdate('c'),
  ]);`;

const PUBLICATION = `
  wp_set_current_user(get_user_by('login', 'author')->ID);
  $post = ['post_title' => 'A post', 'post_content' => $input, 'post_status' => 'publish'];
  return get_permalink(wp_insert_post(wp_slash($post)));`;

const isRunning = (server: ChildProcess): boolean => server.exitCode === null && !server.signalCode;

async function untilListening(server: ChildProcess, address: NetConnectOpts): Promise<void> {
  const deadline = Date.now() + 90_000;
  while (isRunning(server) && Date.now() < deadline) {
    const socket = connect(address);
    const isUp = await once(socket, 'connect').catch(() => false);
    socket.destroy();
    if (isUp) return;
    await sleep(100);
  }
  throw new Error(`${server.spawnargs.join(' ')} did not start.`);
}

export async function startWordPress(): Promise<WordPressSite> {
  const folder = await mkdtemp(join(tmpdir(), 'parlor-wordpress-'));
  const root = join(folder, 'site');
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const servers: ChildProcess[] = [];

  // Nothing in them is worth a clean shutdown.
  const killServers = () => servers.forEach((server) => server.kill('SIGKILL'));
  process.once('exit', killServers);

  async function serve(address: NetConnectOpts, name: string, ...args: string[]) {
    const server = spawn(programPath(name), args, { stdio: 'ignore' });
    servers.push(server);
    await untilListening(server, address);
  }

  async function close() {
    const exits = servers.filter(isRunning).map((server) => once(server, 'exit'));
    killServers();
    process.off('exit', killServers);
    await Promise.all(exits);
    await rm(folder, { recursive: true, force: true });
  }

  async function php<T>(code: string, input: unknown = null, prelude = ''): Promise<T> {
    const script = `${prelude} require '${root}/wp-load.php';
      echo json_encode((function ($input) { ${code} })(json_decode($argv[1], true)));`;
    return JSON.parse(await run('php', '-r', script, '--', JSON.stringify(input)));
  }

  try {
    // Debian's .htaccess and wp-config.php lead to the machine's own settings.
    const filter = (path: string) => !/\/(\.htaccess|wp-config\.php)$/.test(path);
    await cp('/usr/share/wordpress', root, { recursive: true, dereference: true, filter });
    await mkdir(join(root, 'wp-content/mu-plugins'));
    await writeFile(join(root, 'wp-content/mu-plugins/isolation.php'), ISOLATION);
    await writeFile(join(root, 'wp-config.php'), configuration(folder, origin));
    await writeFile(join(folder, 'php.log'), '');
    await writeFile(join(folder, 'start.sql'), 'CREATE DATABASE blog;\n');

    const database = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
    await run('mariadb-install-db', ...database, '--auth-root-authentication-method=normal');
    await serve(
      { path: `${folder}/socket` },
      'mariadbd',
      ...database,
      '--skip-networking',
      `--socket=${folder}/socket`,
      `--init-file=${folder}/start.sql`,
    );
    await php(INSTALLATION, PASSWORD, "define('WP_INSTALLING', true);");
    await serve({ host: '127.0.0.1', port }, 'php', '-S', `127.0.0.1:${port}`, '-t', root);
  } catch (error) {
    await close();
    throw error;
  }

  return {
    origin,
    root,
    php,
    publish: (content) => php(PUBLICATION, content),
    setLocale: (locale) =>
      writeFile(
        join(root, 'wp-content/mu-plugins/locale.php'),
        `<?php add_filter('locale', fn() => '${locale}');`,
      ),
    log: () => readFile(join(folder, 'php.log'), 'utf8'),
    close,
  };
}
