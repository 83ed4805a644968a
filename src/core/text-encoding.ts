/** Browsers and Node both have it, but the core is typed for neither. */
declare const TextDecoder: new (label: string) => { decode(bytes: ArrayBufferView): string };

/** Without a byte-order mark, UTF-16 shows in the zero half of an ASCII character near the start. */
export function utf16Order(bytes: Uint8Array): string | undefined {
  const mark = bytes[0] * 256 + bytes[1];
  if (mark === 0xfeff) return 'utf-16be';
  if (mark === 0xfffe) return 'utf-16le';
  const zero = bytes.subarray(0, 8).indexOf(0);
  if (zero < 0) return undefined;
  return zero % 2 ? 'utf-16le' : 'utf-16be';
}

/** The text of a file in UTF-8 or UTF-16. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(utf16Order(bytes) ?? 'utf-8').decode(bytes);
