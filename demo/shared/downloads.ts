import { html, type TemplateResult } from 'lit/html.js';
import files from 'virtual:files';

export const WAYS_IN: Record<string, [title: string, use: string]> = {
  'parlor.js': ['The script', 'All three games. Upload it next to your page.'],
  'parlor-wordpress.zip': ['WordPress plugin', 'Blocks and shortcodes. Add it under Plugins.'],
  'parlor-hugo.zip': ['Hugo shortcodes', 'Unpack it in the folder of your site.'],
  'embed.html': ['The iframe page', 'For hosts that allow no script. One file.'],
};

export function download(name: string): TemplateResult {
  const [title, use] = WAYS_IN[name] ?? ['The script', 'One game. Upload it next to your page.'];
  const size = `${files[name].size}${name.endsWith('.zip') ? '' : ' gzipped'}`;
  return html`<a class="download" href=${name} download>
    <b>${title}</b>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 4v11m-5-5 5 5 5-5M5 20h14" /></svg>
    <span>${use}</span>
    <small><code>${name}</code> ${size}</small>
  </a>`;
}
