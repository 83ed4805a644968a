/**
 * By feature that our templates never use: expressions in Lit's source, and what each comes to
 * without that feature. templates.ts refuses a template that would need one.
 */
export const LIT_WITHOUT: Record<string, Record<string, string>> = {
  'development mode': {
    DEV_MODE: 'false',
    ENABLE_EXTRA_SECURITY_HOOKS: 'false',
    debugLogEvent: 'false',
    "(global.litHtmlVersions ??= []).push('3.3.3')": 'undefined',
  },
  polyfills: {
    ENABLE_SHADYDOM_NOPATCH: 'false',
    'global.litHtmlPolyfillSupport': 'undefined',
  },
  'values from another copy of Lit': {
    "Symbol.for('lit-nothing')": 'Symbol()',
    '`lit$${Math.random().toFixed(9).slice(2)}$`': "'$lit$'",
  },
  directives: {
    'resolveDirective(this, value, directiveParent)': 'value',
    'resolveDirective(this, value, directiveParent, 0)': 'value',
    'resolveDirective(this, newListener, directiveParent, 0)': 'newListener',
    'directiveParent = this': 'directiveParent',
    'value !== noChange': 'true',
    'newListener === noChange': 'false',
    'this._$notifyConnectionChanged?.(false, true, from)': 'undefined',
    'options?.isConnected ?? true': 'true',
    '!noCommit': 'true',
    'templatePart.type === CHILD_PART': '!templatePart.ctor',
  },
  'svg, mathml and compiled templates': {
    'tag(SVG_RESULT)': 'undefined',
    'tag(MATHML_RESULT)': 'undefined',
    'type === SVG_RESULT': 'false',
    'type === MATHML_RESULT': 'false',
    "typeof type === 'number'": 'true',
  },
  comments: {
    "match[COMMENT_START] === '!--'": 'false',
    'match[COMMENT_START] !== undefined': 'false',
    'regex === commentEndRegex': 'false',
    'regex === comment2EndRegex': 'false',
    'data === markerMatch': 'true',
    'node.data': 'undefined',
  },
  'script, style, textarea and title': {
    'rawTextElement.test(match[TAG_NAME])': 'false',
    'rawTextElement.test(node.tagName)': 'false',
    'rawTextEndRegex ?? textEndRegex': 'textEndRegex',
  },
  'bindings other than content or a whole, unquoted value': {
    '/<(?:(!--|\\/[^a-zA-Z])|(\\/?[a-zA-Z][^>\\s]*)|(\\/?$))/g': '/</g',
    "new RegExp(`>|${SPACE_CHAR}(?:(${NAME_CHAR}+)(${SPACE_CHAR}*=${SPACE_CHAR}*(?:${ATTR_VALUE_CHAR}|(\"|')|))|$)`, 'g')":
      '/>|(\\S+)(=)$/g',
    'match[TAG_NAME] !== undefined': 'true',
    'match[ATTRIBUTE_NAME] === undefined': 'false',
    'match[QUOTE_CHAR] === undefined': 'true',
    'regex === tagEndRegex': 'true',
    "strings[i + 1].startsWith('/>')": 'false',
    'attrNameEndIndex >= 0': 'true',
    'name.startsWith(marker)': 'false',
    'node.hasAttributes()': 'true',
    'node.getAttribute(name)': 'undefined',
    'value.split(marker)': 'undefined',
    'templatePart.type === ATTRIBUTE_PART': 'true',
    'part !== undefined': 'true',
    'part.strings !== undefined': 'false',
    'this.strings': 'undefined',
    "strings.length > 2 || strings[0] !== '' || strings[1] !== ''": 'false',
  },
  'content other than text, templates and arrays': {
    "value['_$litType$'] !== undefined": '!isArray(value)',
    'value.nodeType !== undefined': 'false',
    'isIterable(value)': 'true',
  },
  'listener objects': {
    'newListener.capture !== oldListener.capture': 'false',
    'newListener.once !== oldListener.once': 'false',
    'newListener.passive !== oldListener.passive': 'false',
    "typeof this._$committedValue === 'function'": 'true',
  },
  'render options': {
    'options?.creationScope': 'undefined',
    'options?.renderBefore': 'undefined',
    'this.options': 'undefined',
  },
};

/** How many arguments each of these then still uses. */
export const LIT_ARGUMENTS: Record<string, number> = {
  ChildPart: 2,
  TemplateInstance: 1,
  'templatePart.ctor': 2,
  'Template.createElement': 1,
  getTemplateHtml: 1,
  'instance._clone': 0,
  'this._$clear': 1,
};
