interface WeekLocale {
  getWeekInfo?(): { firstDay: number };
  weekInfo?: { firstDay: number };
}

const MONDAY = 1;

/** From 1 for Monday to 7 for Sunday: as in the reader's region, if they read this language. */
export function firstWeekday(language: string): number {
  const primary = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0];
  const tag = navigator.languages.find((own) => primary(own) === primary(language)) ?? language;
  try {
    const locale = new Intl.Locale(tag) as WeekLocale;
    return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
  } catch {
    // The page's `lang` may not be a valid tag.
    return MONDAY;
  }
}
