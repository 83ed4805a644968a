// Collects the addresses of those who have really won, in winners.jsonl.
// Run `node server.js` in the downloaded folder, and open the address that it prints.
import { appendFile, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
// With the npm package, this is 'parlor-games/core'.
import { verify } from './parlor-core.js';

// The game as index.html writes it. `verify` refuses a record of any other.
const GAME = { game: 'snake-game', size: '16x12', target: '5' };
const LONGEST_FORM = 100_000;
const WINNERS = new URL('winners.jsonl', import.meta.url);
const FILES = new Map([
  ['/', { name: 'index.html', type: 'text/html' }],
  ['/style.css', { name: 'style.css', type: 'text/css' }],
  ['/parlor.js', { name: 'parlor.js', type: 'text/javascript' }],
]);

// A message may quote what was sent.
const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const reply = (status, message) => ({
  status,
  type: 'text/html; charset=utf-8',
  body: `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Friday’s draw</title>
<link rel="stylesheet" href="/style.css">
<main><h1>${escape(message)}</h1><p><a href="/">Back to the game</a></p></main>`,
});

function winnerOf(body) {
  if (body.length > LONGEST_FORM) throw Error('That form is too long.');
  const form = new URLSearchParams(body);
  const email = form.get('email');
  if (!email) throw Error('The e-mail address is missing.');
  const { result, seed } = verify(form.get('record') ?? '', GAME);
  if (result !== 'win') throw Error('That game was not won.');
  // A record can be sent twice, so draw among the seeds, and count each once.
  return { email, seed };
}

async function enter(request) {
  let body = '';
  for await (const chunk of request) {
    if (body.length <= LONGEST_FORM) body += chunk;
  }
  let winner;
  try {
    winner = winnerOf(body);
  } catch (error) {
    return reply(400, error.message);
  }
  await appendFile(WINNERS, `${JSON.stringify(winner)}\n`);
  return reply(200, 'You are in the draw. Good luck!');
}

async function answer(request) {
  const [path] = request.url.split('?');
  if (request.method === 'POST' && path === '/enter') return enter(request);
  if (!FILES.has(path)) return reply(404, 'There is no such page.');
  const { name, type } = FILES.get(path);
  return { status: 200, type, body: await readFile(new URL(name, import.meta.url)) };
}

const server = createServer(async (request, response) => {
  const { status, type, body } = await answer(request).catch((error) => {
    console.error(error.message);
    return reply(500, 'The server has a fault.');
  });
  response.writeHead(status, { 'content-type': type }).end(body);
});

server.listen(process.env.PORT ?? 8080, '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
