/** Such as "24 December 2026", or the parts that are asked for. */
export function dayText(
  day: string,
  language: string,
  parts: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string {
  try {
    return new Date(day).toLocaleDateString(language, { ...parts, timeZone: 'UTC' });
  } catch {
    // The page's `lang` may not be a valid tag.
    return dayText(day, 'en', parts);
  }
}

/** Such as "24 December". */
export const shortDayText = (day: string, language: string): string =>
  dayText(day, language, { day: 'numeric', month: 'long' });
