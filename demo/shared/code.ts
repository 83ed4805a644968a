import { html, type TemplateResult } from 'lit/html.js';

// Enough to colour the HTML, CSS, JavaScript and shortcodes on this site; no parser.
const TOKEN = new RegExp(
  [
    /(?<comment><!--[^]*?-->|\/\*[^]*?\*\/|(?<=^ *)\/\/.*)/,
    /(?<string>"(?:\\.|[^"\\])*"|(?<!\w)'.*?'|`[^`]*`)/,
    /(?<name>(?<=<\/?|^\[|{{< )[a-z][\w-]*|--[\w-]+|(?<=^ *)(?:import|const|function|return|if)\b)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

function highlight(code: string): unknown[] {
  const pieces = [];
  let end = 0;
  for (const { 0: token, index, groups } of code.matchAll(TOKEN)) {
    const kind = Object.keys(groups!).find((name) => groups![name]);
    pieces.push(code.slice(end, index), html`<span class=${kind}>${token}</span>`);
    end = index + token.length;
  }
  return [...pieces, code.slice(end)];
}

async function copy(button: HTMLElement, code: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(code);
    button.textContent = 'Copied';
  } catch {
    // There is no clipboard outside a secure context; the reader can still copy with the keyboard.
    getSelection()!.selectAllChildren(button.closest('.code')!.querySelector('pre')!);
    button.textContent = 'Selected';
  }
  setTimeout(() => {
    button.textContent = 'Copy';
  }, 2000);
}

/** Code with a Copy button. The heading can be a set of tabs. */
export const codeBlock = (code: string, heading: unknown): TemplateResult =>
  html`<div class="code">
    <div class="code-bar">${heading}</div>
    <button aria-live="polite" @click=${(event: Event) => copy(event.target as HTMLElement, code)}>
      Copy
    </button>
    <pre tabindex="0"><code>${highlight(code)}</code></pre>
  </div>`;
