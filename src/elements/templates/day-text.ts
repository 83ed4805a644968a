/** Such as "24 December 2026". */
export function dayText(day: string, language: string): string {
  try {
    return new Date(day).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });
  } catch {
    // A page may name its language by something that is no tag.
    return day;
  }
}
