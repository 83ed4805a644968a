import { fail } from '../../core/gomoku/errors.js';
import { MAX_FILE_SIZE } from '../../core/settings.js';
import { readFileBytes } from '../browser/file-bytes.js';

/** A slow file may take as long as it needs, but not this long without a byte. */
const PATIENCE_SECONDS = 10;

/** Passes a response on, and stops at the limit however long it would have run. */
function upToLimit(onChunk: () => void): TransformStream<Uint8Array, Uint8Array> {
  let received = 0;
  return new TransformStream({
    transform(chunk, output) {
      onChunk();
      output.enqueue(chunk);
      received += chunk.length;
      if (received > MAX_FILE_SIZE) output.terminate();
    },
  });
}

async function fetchBlob(url: string): Promise<Blob> {
  const request = new AbortController();
  let timer = 0;
  const waitAgain = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), PATIENCE_SECONDS * 1000);
  };
  const giveUp = (): never =>
    request.signal.aborted
      ? fail('timedOut', { url, seconds: PATIENCE_SECONDS })
      : fail('unreachable', { url });
  waitAgain();
  try {
    // The server is asked each time, so that a file that was replaced is not taken from the cache.
    const response = await fetch(url, { signal: request.signal, cache: 'no-cache' }).catch(giveUp);
    if (!response.ok) fail('badStatus', { url, status: response.status });
    return await new Response(response.body?.pipeThrough(upToLimit(waitAgain)))
      .blob()
      .catch(giveUp);
  } finally {
    clearTimeout(timer);
  }
}

export const fetchFile = async (url: string): Promise<Uint8Array> =>
  readFileBytes(await fetchBlob(url));
