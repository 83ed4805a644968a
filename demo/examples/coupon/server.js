// Gives a coupon only for a puzzle that was dealt here and really solved.
// Run `node server.js` in the downloaded folder, and open the address that it prints.
import { createHmac, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
// With the npm package, this is 'parlor-games/core'.
import { verify } from './parlor-core.js';

// The game as checked.html writes it. `verify` refuses a record of any other.
const GAME = { game: 'slide-puzzle', size: '3' };
const LONGEST_RECORD = 100_000;
const FILES = new Map([
  ['/', { name: 'checked.html', type: 'text/html' }],
  ['/style.css', { name: 'style.css', type: 'text/css' }],
  ['/coffee.svg', { name: 'coffee.svg', type: 'image/svg+xml' }],
  ['/parlor.js', { name: 'parlor.js', type: 'text/javascript' }],
]);

// Seeds and codes are signed with this, so a restart forgets nothing. Never publish the file.
const KEY_FILE = new URL('secret.key', import.meta.url);
if (!existsSync(KEY_FILE)) writeFileSync(KEY_FILE, randomBytes(32), { mode: 0o600 });
const key = readFileSync(KEY_FILE);

const sign = (text) => createHmac('sha256', key).update(text).digest('hex');
const seedOf = (ticket) => `${ticket}-${sign(`seed ${ticket}`).slice(0, 20)}`;

/** A seed has one code, so a claim can safely be repeated. A shop takes each code once. */
function couponFor(record) {
  if (record.length > LONGEST_RECORD) throw Error('That record is too long.');
  // Our seeds are signed, not stored. A server that stores each visitor's adds `seed` to GAME.
  const { result, seed } = verify(record, GAME);
  if (result !== 'win') throw Error('That game was not won.');
  if (seed !== seedOf(seed.split('-')[0])) throw Error('That puzzle was not dealt here.');
  return `REFILL-${sign(`coupon ${seed}`).slice(0, 8).toUpperCase()}`;
}

const json = (status, value) => ({ status, type: 'application/json', body: JSON.stringify(value) });

async function claim(request) {
  let record = '';
  for await (const chunk of request) {
    if (record.length <= LONGEST_RECORD) record += chunk;
  }
  try {
    return json(200, { coupon: couponFor(record) });
  } catch (error) {
    return json(400, { error: error.message });
  }
}

async function answer(request) {
  const [path] = request.url.split('?');
  if (request.method === 'POST' && path === '/claim') return claim(request);
  if (request.method === 'POST' && path === '/seed') {
    return json(200, { seed: seedOf(randomBytes(8).toString('hex')) });
  }
  if (!FILES.has(path)) return json(404, { error: 'There is no such page.' });
  const { name, type } = FILES.get(path);
  return { status: 200, type, body: await readFile(new URL(name, import.meta.url)) };
}

const server = createServer(async (request, response) => {
  const { status, type, body } = await answer(request).catch((error) => {
    console.error(error.message);
    return json(500, { error: 'The server has a fault.' });
  });
  response.writeHead(status, { 'content-type': type }).end(body);
});

server.listen(process.env.PORT ?? 8080, '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
