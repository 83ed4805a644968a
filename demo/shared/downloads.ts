import { html, type TemplateResult } from 'lit/html.js';
import files from 'virtual:files';

export const WAYS_IN: Record<string, { title: string; use: string }> = {
  'parlor.js': { title: 'The script', use: 'All three games. Upload it next to your page.' },
  'parlor-wordpress.zip': {
    title: 'WordPress plugin',
    use: 'Blocks and shortcodes. Add it under Plugins.',
  },
  'parlor-hugo.zip': { title: 'Hugo shortcodes', use: 'Unpack it in the folder of your site.' },
  'embed.html': { title: 'The iframe page', use: 'For hosts that allow no script. One file.' },
};

export const DOWNLOAD_ICON = html`<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d="M12 4v11m-5-5 5 5 5-5M5 20h14" />
</svg>`;

/** Hands the visitor a file that was made in this page. A text is saved as UTF-8. */
export function saveFile(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function download(name: string): TemplateResult {
  const { title, use } = WAYS_IN[name];
  const size = `${files[name].size}${name.endsWith('.zip') ? '' : ' gzipped'}`;
  return html`<a class="download" href=${name} download>
    <b>${title}</b>
    ${DOWNLOAD_ICON}
    <span>${use}</span>
    <small><code>${name}</code> ${size}</small>
  </a>`;
}
