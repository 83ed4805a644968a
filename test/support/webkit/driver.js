// WebKitGTK has no headless mode: this runs it on a virtual display, behind its WebDriver server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../../../scripts/setup/programs.js';
import { required, viewport } from '../browsers.js';
import { freePort } from '../free-port.js';

// A signal skips `exit` listeners, and does not reach other process groups.
for (const signal of ['SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));

/** Starts a program in a process group of its own, so that ending it ends its children too. */
function startGroup(name, args, options) {
  const path = required(findProgram(name), name, '--all');
  const child = spawn(path, args, { ...options, detached: true });
  /** Returns whether anything was left to signal. */
  const signalGroup = (signal) => {
    try {
      return process.kill(-child.pid, signal);
    } catch {
      return false;
    }
  };
  const terminate = () => signalGroup('SIGTERM');
  process.once('exit', terminate);

  const stop = async () => {
    process.off('exit', terminate);
    terminate();
    for (let waits = 0; signalGroup(0); waits++) {
      if (waits === 50) return void signalGroup('SIGKILL');
      await sleep(100);
    }
  };
  return { child, stop };
}

async function startDisplay() {
  const screen = `${viewport.width + 100}x${viewport.height + 200}x24`;
  const args = ['-displayfd', '3', '-nolisten', 'tcp', '-screen', '0', screen];
  const xvfb = startGroup('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  // Xvfb picks a free display, and writes its number when it is ready.
  const number = await Promise.race([
    once(xvfb.child.stdio[3], 'data').then(([data]) => String(data).trim()),
    once(xvfb.child, 'exit').then(() => undefined),
  ]);
  if (!number) throw new Error('Xvfb did not start.');
  return { name: `:${number}`, stop: xvfb.stop };
}

async function request(method, url, body) {
  const response = await fetch(url, {
    method,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(60_000),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

async function untilListening(origin) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request('GET', `${origin}/status`);
    } catch (cause) {
      if (attempt === 300) throw new Error('WebKitWebDriver did not start.', { cause });
      await sleep(100);
    }
  }
}

/** Opens a browser. `send(method, path, body)` gives its session a W3C WebDriver command. */
export async function startWebKit() {
  const display = await startDisplay();
  const port = await freePort();
  const driver = startGroup('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: display.name,
      GDK_BACKEND: 'x11',
      // The display has no GPU, and painting on an emulated one crashes the page process.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      // GTK would otherwise start bus daemons that outlive the browser.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
      GTK_A11Y: 'none',
    },
  });

  const origin = `http://127.0.0.1:${port}`;
  await untilListening(origin);
  const { sessionId } = await request('POST', `${origin}/session`, { capabilities: {} });
  const send = (method, path, body) =>
    request(method, `${origin}/session/${sessionId}${path}`, body);

  return {
    send,
    async stop() {
      // A browser that crashed cannot answer, and its processes must go all the same.
      await send('DELETE', '').catch(() => {});
      await driver.stop();
      await display.stop();
    },
  };
}
