import { fail } from '../../core/errors.js';
import { MAX_FILE_SIZE } from '../../core/settings.js';
import { readFileText } from '../browser/file-text.js';

export async function fetchText(url: string): Promise<string> {
  const response = await fetch(url).catch(() => fail('unreachable', { url }));
  if (!response.ok) fail('badStatus', { url, status: response.status });
  // Stop at the limit, however long the response would have run.
  let received = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      output.enqueue(chunk);
      received += chunk.length;
      if (received > MAX_FILE_SIZE) output.terminate();
    },
  });
  return readFileText(await new Response(response.body?.pipeThrough(limit)).blob());
}
