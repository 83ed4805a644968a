import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Route {
  body?: string | Uint8Array;
  headers?: Record<string, string>;
  status?: number;
}

export interface HostServer {
  origin: string;
  /** The path and query of each request, in order, less the browser's own for its icon. */
  requests: string[];
  /** Serves this at `path`, in place of any file, and returns its URL. */
  route(path: string, response: Route | string): string;
  close(): Promise<void>;
}

const contentTypes: Record<string, string> = {
  '': 'text/html; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  // No charset, as on many hosts: a script is then read in the encoding of its page.
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.gif': 'image/gif',
  '.bmp': 'image/bmp',
  '.webp': 'image/webp',
};

export const distPath = (name = ''): string =>
  join(fileURLToPath(new URL('../../../dist', import.meta.url)), name);

/** A plain page around `body`. A `head` replaces the script tag. */
export const htmlPage = (body: string, head = '<script src="/parlor.js" defer></script>'): string =>
  `<!doctype html><html lang="en"><head><title>Host</title>${head}</head><body>${body}</body></html>`;

async function fileRoute(root: string, path: string): Promise<Route> {
  try {
    // Decoding can bring out a `..`; joining to `/` first keeps it inside the root.
    const file = join('/', decodeURIComponent(path), path.endsWith('/') ? 'index.html' : '');
    return { body: await readFile(join(root, file)) };
  } catch {
    return { status: 404 };
  }
}

/** Serves the files of `root` on a free loopback port. A second origin is a second server. */
export async function startServer(root = distPath()): Promise<HostServer> {
  // A missing icon would put an error in the console of every page.
  const routes = new Map<string, Route>([['/favicon.ico', { status: 204 }]]);
  const requests: string[] = [];

  const server = createServer(async ({ url = '/' }, response) => {
    const [path] = url.split('?');
    if (path !== '/favicon.ico') requests.push(url);
    const { body, headers = {}, status = 200 } = routes.get(path) ?? (await fileRoute(root, path));
    response.setHeader('content-type', contentTypes[extname(path)] ?? 'application/octet-stream');
    response.setHeader('cache-control', 'no-store');
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    origin,
    requests,
    route(path, response) {
      routes.set(path, typeof response === 'string' ? { body: response } : response);
      return origin + path;
    },
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
