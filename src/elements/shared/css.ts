/** Marks a style sheet for Prettier and for the minifier. Its value is the plain text. */
export const css = (strings: TemplateStringsArray): string => strings.raw[0];
