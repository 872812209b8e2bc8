// The mode that a doctype asks for.

import { decodeName } from '../text/names.js';

export interface Doctype {
  name: string | null;
  publicId: string | null;
  systemId: string | null;
  forceQuirks: boolean;
}

export type DocumentMode = 'no-quirks' | 'limited-quirks' | 'quirks';

const QUIRKY_IDS = [
  '-//w3o//dtd w3 html strict 3.0//en//',
  '-/w3c/dtd html 4.0 transitional/en',
  'html',
];
const QUIRKY_SYSTEM_ID = 'http://www.ibm.com/data/dtd/v11/ibmxhtml1-transitional.dtd';

/** The public identifiers that start with `owner//dtd title//`. */
function prefixes(owner: string, titles: string[]): string[] {
  return titles.map((title) => `${owner}//dtd ${title}//`);
}

/** What each of the lists below holds of an identifier. */
const PREFIX = /^.\/\/[^/]*\/\/[^/]*\/\//;

const QUIRKY_PREFIXES = new Set([
  ...prefixes('+//silmaril', ['html pro v0r11 19970101']),
  ...prefixes('-//as', ['html 3.0 aswedit + extensions']),
  ...prefixes('-//advasoft ltd', ['html 3.0 aswedit + extensions']),
  ...prefixes('-//ietf', [
    ...['html', 'html 2.0', 'html 2.0 level 1', 'html 2.0 level 2', 'html 2.0 strict'],
    ...['html 2.0 strict level 1', 'html 2.0 strict level 2', 'html 2.1e', 'html 3', 'html 3.0'],
    ...['html 3.2', 'html 3.2 final', 'html strict'],
    ...[0, 1, 2, 3].flatMap((level) => [`html level ${level}`, `html strict level ${level}`]),
  ]),
  ...prefixes('-//metrius', ['metrius presentational']),
  ...prefixes(
    '-//microsoft',
    ['2.0', '3.0'].flatMap((version) =>
      ['html', 'html strict', 'tables'].map((kind) => `internet explorer ${version} ${kind}`),
    ),
  ),
  ...prefixes('-//netscape comm. corp.', ['html', 'strict html']),
  ...prefixes("-//o'reilly and associates", [
    'html 2.0',
    'html extended 1.0',
    'html extended relaxed 1.0',
  ]),
  ...prefixes('-//sq', ['html 2.0 hotmetal + extensions']),
  ...prefixes('-//softquad software', ['hotmetal pro 6.0::19990601::extensions to html 4.0']),
  ...prefixes('-//softquad', ['hotmetal pro 4.0::19971010::extensions to html 4.0']),
  ...prefixes('-//spyglass', ['html 2.0 extended']),
  ...prefixes('-//sun microsystems corp.', ['hotjava html', 'hotjava strict html']),
  ...prefixes('-//w3c', [
    'html 3 1995-03-24',
    'html 3.2',
    'html 3.2 draft',
    'html 3.2 final',
    'html 3.2s draft',
    'html 4.0 frameset',
    'html 4.0 transitional',
    'html experimental 19960712',
    'html experimental 970421',
    'w3 html',
  ]),
  ...prefixes('-//w3o', ['w3 html 3.0']),
  ...prefixes('-//webtechs', ['mozilla html', 'mozilla html 2.0']),
]);
const LOOSE_HTML_PREFIXES = prefixes('-//w3c', ['html 4.01 frameset', 'html 4.01 transitional']);
const LOOSE_XHTML_PREFIXES = prefixes('-//w3c', ['xhtml 1.0 frameset', 'xhtml 1.0 transitional']);

export function documentModeOf(doctype: Doctype): DocumentMode {
  if (doctype.forceQuirks || doctype.name !== 'html') return 'quirks';
  const publicId = decodeName(doctype.publicId ?? '');
  const systemId = decodeName(doctype.systemId ?? '');
  if (systemId === QUIRKY_SYSTEM_ID || QUIRKY_IDS.includes(publicId)) return 'quirks';
  const prefix = PREFIX.exec(publicId)?.[0] ?? '';
  if (QUIRKY_PREFIXES.has(prefix)) return 'quirks';
  if (LOOSE_HTML_PREFIXES.includes(prefix)) return systemId === '' ? 'quirks' : 'limited-quirks';
  return LOOSE_XHTML_PREFIXES.includes(prefix) ? 'limited-quirks' : 'no-quirks';
}
