// Gives a coupon only for a puzzle that was dealt here and really solved.
// Run `node server.js`, and open the address that it prints.
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { verify } from 'parlor-games/core';

// A record carries its own settings, so a cheat could claim an easier board.
const SETTINGS = { size: '3x3', gap: 9 };
const MOST_OPEN_SEEDS = 10_000;
const LONGEST_RECORD = 10_000;
const FILES = new Map([
  ['/', ['checked.html', 'text/html']],
  ['/style.css', ['style.css', 'text/css']],
  ['/coffee.svg', ['coffee.svg', 'image/svg+xml']],
  ['/parlor.js', [import.meta.resolve('parlor-games/dist/parlor.js'), 'text/javascript']],
]);

const openSeeds = new Set();

function deal() {
  const seed = randomUUID();
  openSeeds.add(seed);
  const [oldest] = openSeeds;
  if (openSeeds.size > MOST_OPEN_SEEDS) openSeeds.delete(oldest);
  return { seed };
}

async function claim(request) {
  let record = '';
  for await (const chunk of request) {
    if (record.length <= LONGEST_RECORD) record += chunk;
  }
  if (record.length > LONGEST_RECORD) throw Error('That record is too long.');

  const { game, settings, result, seed } = verify(record);
  if (game !== 'slide-puzzle') throw Error('That is another game.');
  if (!isDeepStrictEqual(settings, SETTINGS)) throw Error('That is another board.');
  if (result !== 'win') throw Error('That game was not won.');
  if (!openSeeds.delete(seed)) throw Error('That puzzle is used up, or was not dealt here.');
  // A real shop would store the code here, and limit each customer to one.
  return { coupon: `REFILL-${randomUUID().slice(0, 8).toUpperCase()}` };
}

const server = createServer(async (request, response) => {
  const send = (status, type, body) =>
    response.writeHead(status, { 'content-type': type }).end(body);
  const sendJson = (status, value) => send(status, 'application/json', JSON.stringify(value));
  const [path] = request.url.split('?');
  try {
    if (request.method === 'POST' && path === '/seed') return sendJson(200, deal());
    if (request.method === 'POST' && path === '/claim') return sendJson(200, await claim(request));
    if (!FILES.has(path)) return sendJson(404, { error: 'There is no such page.' });
    const [file, type] = FILES.get(path);
    send(200, type, await readFile(new URL(file, import.meta.url)));
  } catch (error) {
    sendJson(400, { error: error.message });
  }
});

server.listen(process.env.PORT ?? 8080, '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
