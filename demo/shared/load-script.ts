/** Runs one of the downloads in this page, once. */
export function loadScript(src: string): void {
  if (document.querySelector(`script[src="${src}"]`)) return;
  document.head.append(Object.assign(document.createElement('script'), { src }));
}
