/** Asks the player for a file. The input stays outside any page, so no form can hold it. */
export function chooseFile(accept: string, onFile: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', () => {
    const [file] = input.files!;
    if (file) onFile(file);
  });
  input.click();
}

export function download(name: string, text: string): void {
  // With a text type, some browsers add .txt to the name.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 1000, href);
}
