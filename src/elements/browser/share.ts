/** How the text was shared. `unsent`: the player must copy it by hand. */
export type ShareOutcome = 'shared' | 'cancelled' | 'copied' | 'unsent';

/** embed.html hears this before a link is sent, and may change its `url`. It is not for pages. */
export const LINK_EVENT = 'parlor:link';

export type LinkEvent = CustomEvent<{ url: string }>;

/** The link that a game sends for `url`. */
export function outgoingLink(game: Element, url: string): string {
  const event: LinkEvent = new CustomEvent(LINK_EVENT, { detail: { url } });
  game.dispatchEvent(event);
  return event.detail.url;
}

/** Offers a line and a link through the share sheet, or else puts them on the clipboard. */
export async function shareLink(text: string, url: string): Promise<ShareOutcome> {
  try {
    await navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    return 'copied';
  } catch {
    return 'unsent';
  }
}
