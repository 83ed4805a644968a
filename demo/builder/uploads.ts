// Files from the author's disk. They stay in this browser, and outlast a reload.
import { createStore, delMany, entries, set } from 'idb-keyval';
import { addressOfFile } from './addresses.js';

export interface Upload {
  file: File;
  /** For the preview. */
  url: string;
}

/** The attributes whose value can be the address of a file. */
export const FILE_ATTRIBUTES = ['image', 'food-image', 'src'];

/** By the address that the snippet gives them. */
export const uploads = new Map<string, Upload>();

const store = createStore('parlor-builder', 'files');

function hold(address: string, file: File): void {
  uploads.set(address, { file, url: URL.createObjectURL(file) });
}

/** Phones give many photos the same name, so a different file with a taken name gets a number. */
function withFreeName(file: File): File {
  let { name } = file;
  for (let count = 2; ; count++) {
    const taken = uploads.get(addressOfFile(name))?.file;
    if (!taken || (taken.size === file.size && taken.lastModified === file.lastModified)) break;
    name = file.name.replace(/(\.[^.]*)?$/, `-${count}$&`);
  }
  return new File([file], name, { type: file.type, lastModified: file.lastModified });
}

/** Returns its address. */
export function addUpload(chosen: File): string {
  const file = withFreeName(chosen);
  const address = addressOfFile(file.name);
  if (!uploads.has(address)) hold(address, file);
  // If storing fails, the next visit warns that the file is missing.
  set(address, file, store).catch(console.warn);
  return address;
}

/** Brings back the files of an earlier visit, or of another tab. */
export async function restoreUploads(): Promise<void> {
  for (const [address, file] of await entries<string, File>(store)) {
    if (!uploads.has(address)) hold(address, file);
  }
}

export async function forgetUploads(inUse: string[]): Promise<void> {
  const unused = [...uploads.keys()].filter((address) => !inUse.includes(address));
  for (const address of unused) uploads.delete(address);
  await delMany(unused, store);
}

export const previewUrl = (address: string): string => uploads.get(address)?.url ?? address;
