// Files from the author's disk. They stay in this browser, and outlast a reload.
import { createStore, delMany, entries, set } from 'idb-keyval';
import { addressOfFile, plainName } from './addresses.js';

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
function freeAddressFor(file: File): string {
  const name = plainName(file.name);
  for (let count = 1; ; count++) {
    const address = count > 1 ? name.replace(/(\.[^.]*)?$/, `-${count}$&`) : name;
    const taken = uploads.get(address)?.file;
    if (!taken || isSameFile(taken, file)) return address;
  }
}

const isSameFile = (one: File, other: File): boolean =>
  (['name', 'size', 'lastModified'] as const).every((fact) => one[fact] === other[fact]);

/** Returns its address. */
export function addUpload(chosen: File): string {
  const { name, type, lastModified } = chosen;
  const file = new File([chosen], name, { type, lastModified });
  const address = freeAddressFor(file);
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

/** For a host to which authors upload their own copy of the file, under the name that it has. */
export function originalAddress(address: string): string {
  const file = uploads.get(address)?.file;
  return file ? addressOfFile(file.name) : address;
}

export const previewUrl = (address: string): string => uploads.get(address)?.url ?? address;
