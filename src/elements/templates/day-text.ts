/** Such as "24 December 2026". */
export function dayText(day: string, language: string): string {
  try {
    return new Date(day).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });
  } catch {
    // The page's `lang` may not be a valid tag.
    return day;
  }
}
