import { utf16Order } from '../../text-encoding.js';

/** Browsers and Node both have it, but the core is typed for neither. */
declare const TextDecoder: new (
  label?: string,
  options?: { fatal: boolean },
) => { encoding: string; decode(bytes: ArrayBufferView): string };

/** An SGF file names its encoding in its first node. */
const HEADER_BYTES = 2 ** 16;

type Decoder = InstanceType<typeof TextDecoder>;

/** Whether a text is that of a RenLib file, which is binary and comes as one character a byte. */
export const isRenLib = (text: string): boolean => text.startsWith('\xffRenLib\xff');

/** One character for each byte. TextDecoder's Latin-1 would not do: it is really Windows-1252. */
const bytesAsText = (bytes: Uint8Array): string =>
  new TextDecoder('utf-16le').decode(new Uint16Array(bytes));

/** The encoding that an SGF file names, unless it is unknown, or a Unicode that the bytes are not. */
function labelledEncoding(bytes: Uint8Array): string | undefined {
  const label = /\bCA\s*\[([^\]]{1,40})\]/.exec(bytesAsText(bytes.subarray(0, HEADER_BYTES)))?.[1];
  try {
    const { encoding } = new TextDecoder(label);
    return encoding.startsWith('utf') ? undefined : encoding;
  } catch {
    return undefined;
  }
}

/** What a file says of itself is often wrong, so its label counts only if it is not UTF-8. */
function encodingOf(bytes: Uint8Array): string {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return labelledEncoding(bytes) ?? 'gb18030';
  }
}

export const decoderOf = (bytes: Uint8Array): Decoder => new TextDecoder(encodingOf(bytes));

/** The text of a game file, as the readers take it. */
export function decodeFile(bytes: Uint8Array): string {
  if (isRenLib(bytesAsText(bytes.subarray(0, 8)))) return bytesAsText(bytes);
  return new TextDecoder(utf16Order(bytes) ?? encodingOf(bytes)).decode(bytes);
}
