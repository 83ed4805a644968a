/** A text for each plural category of its language, chosen by the value `count`. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** `{name}` in a text stands for a value. */
export type Message = string | Plural;
export type Messages<Key extends string = string> = Readonly<Record<Key, Message>>;

type BuiltInLanguage = 'en' | 'zh-Hans' | 'zh-Hant';

/** All that one game says. The other languages may lack keys, and also have error codes. */
export interface Catalog<Key extends string> {
  /** The groups of a language pack that it takes, each over those before it. */
  readonly groups: readonly string[];
  readonly en: Messages<Key>;
  readonly 'zh-Hans': Messages;
  readonly 'zh-Hant': Messages;
}

/** The language packs that a page has loaded, by language tag and then by group. */
export type Packs = Record<string, Partial<Record<string, Messages>>>;

/** A page's own messages, by language tag and then by key or error code. */
export type PageMessages = Record<string, Partial<Record<string, Message>>>;

export type Values = Record<string, string | number>;
export type Say<Key> = (key: Key, values?: Values) => string;

export interface Translator<Key> {
  /** The language in use, which may differ from the one asked for. */
  readonly language: string;
  readonly say: Say<Key>;
  /** An error's text in this language if there is one, and else its English message. */
  explain(error: Error): string;
}

/** One place to look a key up. */
interface Source {
  readonly language: string;
  readonly messages: Partial<Messages>;
}

const PLACEHOLDER = /{(\w+)}/g;
/** In an error's text, a value that is itself a code. */
const NESTED_CODE = /{@(\w+)}/g;

/** One spelling of a language tag, whatever its case and punctuation. */
const normalizeTag = (tag: string): string =>
  (tag.normalize('NFKC').match(/[\p{L}\d]+/gu) ?? []).join('-').toLowerCase();

function builtInLanguageFor(tag: string): BuiltInLanguage {
  if (/^zh.(hant|tw|hk|mo)/i.test(tag)) return 'zh-Hant';
  return /^zh(?![a-z])/i.test(tag) ? 'zh-Hans' : 'en';
}

/** The entries for these tags, in the order of the tags. */
function sourcesIn(byLanguage: PageMessages, tags: string[]): Source[] {
  const sources = Object.entries(byLanguage).map(([language, messages]) => ({
    language,
    messages,
  }));
  return tags.flatMap((tag) =>
    sources.filter(({ language }) => normalizeTag(language) === normalizeTag(tag)),
  );
}

function pluralCategory(language: string, count: number): Intl.LDMLPluralRule {
  try {
    return new Intl.PluralRules(normalizeTag(language)).select(count);
  } catch {
    // The page's `lang` may not be a valid tag.
    return 'other';
  }
}

/** The text of the first source that has one, with its placeholders still in it. */
function findText(sources: Source[], key: string, values: Values): string | undefined {
  for (const { language, messages } of sources) {
    const message = messages[key];
    if (!message) continue;
    if (typeof message === 'string') return message;
    const text = message[pluralCategory(language, Number(values.count))] ?? message.other;
    if (text) return text;
  }
  return undefined;
}

const fillIn = (text: string, values: Values): string =>
  text.replace(PLACEHOLDER, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? `${values[name]}` : placeholder,
  );

/** Gives nothing unless every part is translated, so that no sentence is in two languages. */
function findErrorText(sources: Source[], code: string, values: Values): string | undefined {
  const outer = findText(sources, code, values);
  if (outer === undefined) return undefined;
  let text = outer;
  for (const [placeholder, name] of outer.matchAll(NESTED_CODE)) {
    const inner = findText(sources, `${values[name]}`, values);
    if (inner === undefined) return undefined;
    text = text.replace(placeholder, () => inner);
  }
  return text;
}

/**
 * For `fr-CA`, a key is looked for in the page's `fr-CA` and its `fr`, in the pack for `fr`, in the
 * page's `en`, and then in the catalog. For Chinese, `zh-Hans` or `zh-Hant` takes the place of `en`,
 * and the catalog's English comes last.
 */
export function createTranslator<Key extends string>(
  catalog: Catalog<Key>,
  wantedTag: string,
  pageMessages: PageMessages = {},
  packs: Packs = {},
): Translator<Key> {
  const builtIn = builtInLanguageFor(wantedTag);
  const [primaryTag] = normalizeTag(wantedTag).split('-');
  const packGroups = catalog.groups.map((group) => packs[primaryTag]?.[group]);
  const pack = { language: primaryTag, messages: Object.assign({}, ...packGroups) };
  const sources: Source[] = [
    ...sourcesIn(pageMessages, [wantedTag, primaryTag]),
    ...(Object.hasOwn(packs, primaryTag) ? [pack] : []),
    ...sourcesIn(pageMessages, [builtIn]),
    { language: builtIn, messages: catalog[builtIn] },
    { language: 'en', messages: catalog.en },
  ];
  return {
    language: sources[0].language,
    say(key, values = {}) {
      return fillIn(findText(sources, key, values)!, values);
    },
    explain(error) {
      const { code, values } = error as { code?: string; values?: Values };
      // The platform's errors may have a code too, but no values.
      if (!code || !values) return error.message;
      const text = findErrorText(sources, code, values);
      return text === undefined ? error.message : fillIn(text, values);
    },
  };
}
