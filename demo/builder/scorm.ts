// A SCORM 1.2 package: one lesson, which is the game.
import { strToU8, zipSync } from 'fflate';
import scormScript from 'virtual:scorm-script';
import { element, escapeHtml } from '../shared/markup.js';
import { builtText, NOTICES } from './built-files.js';
import type { Parts } from './inline.js';
import { pageOf, titleOf } from './page.js';
import type { Embed } from './snippets.js';

const MOST_TITLE_LENGTH = 200;

function manifestOf(embed: Embed, names: string[]): string {
  // XML has no way to write a control character.
  const letters = [...titleOf(embed).replace(/\p{Control}/gu, ' ')];
  const title = element('title', {}, escapeHtml(letters.slice(0, MOST_TITLE_LENGTH).join('')));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="parlor-${embed.tag}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="lesson" identifierref="game">${title}</item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
      ${names.map((name) => `<file href="${name}"/>`).join('\n      ')}
    </resource>
  </resources>
</manifest>
`;
}

export async function packageOf(embed: Embed, { markup, code }: Parts): Promise<BlobPart> {
  // In this order, so that the game finds its store.
  const scripts = { 'scorm.js': scormScript, 'game.js': code };
  const tags = Object.keys(scripts).map((src) => element('script', { src }));
  const files = {
    'index.html': pageOf(embed, [markup, ...tags].join('\n')),
    ...scripts,
    [NOTICES]: await builtText(NOTICES),
  };
  const all = Object.entries({
    'imsmanifest.xml': manifestOf(embed, Object.keys(files)),
    ...files,
  });
  return zipSync(Object.fromEntries(all.map(([name, text]) => [name, strToU8(text)])));
}
