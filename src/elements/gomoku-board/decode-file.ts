/** The text of a file whose encoding is not known. What a file says of itself is often wrong. */
export async function decodeFile(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const decode = (encoding: string, fatal?: boolean): string =>
    new TextDecoder(encoding, { fatal }).decode(bytes);
  const mark = bytes[0] * 256 + bytes[1];
  // Without a byte-order mark, UTF-16 shows in the zero half of an ASCII character near the start.
  const zero = mark === 0xfeff ? 0 : mark === 0xfffe ? 1 : bytes.subarray(0, 8).indexOf(0);
  if (zero >= 0) return decode(zero % 2 ? 'utf-16le' : 'utf-16be');
  try {
    return decode('utf-8', true);
  } catch {
    return decode('gb18030');
  }
}
