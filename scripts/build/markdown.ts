export const code = (text: string): string => `\`${text}\``;

export function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

export const escapeMarkup = (text: string): string => text.replace(/[<*_]/g, '\\$&');
