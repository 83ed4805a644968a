/** Browsers and Node both have it, but the core is typed for neither. */
declare const TextDecoder: new (label: string) => { decode(bytes: ArrayBufferView): string };

/** The encoding that a byte-order mark names. */
export function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : undefined;
}

/** The text of a file in UTF-8, or in UTF-16 with its mark. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(markedEncoding(bytes) ?? 'utf-8').decode(bytes);
