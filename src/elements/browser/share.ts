/** How the text was shared. `unsent`: the player must copy it by hand. */
export type ShareOutcome = 'shared' | 'cancelled' | 'copied' | 'unsent';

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
