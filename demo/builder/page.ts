import { escapeHtml } from '../shared/markup.js';
import type { Embed } from './snippets.js';

export const titleOf = ({ values, game }: Embed): string => values.heading ?? game.title;

/** A whole page round a game. */
export const pageOf = (embed: Embed, body: string): string => `<!doctype html>
<html lang="${escapeHtml(embed.values.lang ?? 'en')}" style="color-scheme:${embed.isDark ? 'dark' : 'light'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(titleOf(embed))}</title>
<link rel="icon" href="data:,">
<style>body { margin: 16px; font-family: system-ui, sans-serif; --parlor-max-height: calc(100svh - 32px) } main > * { margin-inline: auto }</style>
<body>
<main>
${body}
</main>
</body>
</html>
`;
