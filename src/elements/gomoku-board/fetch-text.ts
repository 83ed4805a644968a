import { MAX_FILE_SIZE } from '../../core/gomoku/formats/index.js';
import { fail } from '../../core/settings.js';
import { checkFile } from '../shared/file-text.js';
import { decodeFile } from './decode-file.js';

export async function fetchText(url: string): Promise<string> {
  const response = await fetch(url).catch(() => fail(`${url} is unreachable, or blocked by CORS`));
  if (!response.ok) fail(`${url} gave status ${response.status}`);
  // Stop at the limit, however long the response would have run.
  let received = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      output.enqueue(chunk);
      if ((received += chunk.length) > MAX_FILE_SIZE) output.terminate();
    },
  });
  return decodeFile(checkFile(await new Response(response.body?.pipeThrough(limit)).blob()));
}
