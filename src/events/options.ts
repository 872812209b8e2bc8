// The options of htmlparser2's `Parser`. Each is honoured or refused, and none is passed over.

import { resolveOptions, type Settings } from '../input/options.js';
import type { Options } from '../input/types.js';

export interface ParserOptions extends Options {
  /** Read the input as XML, whatever its content type. */
  xmlMode?: boolean | undefined;
  decodeEntities?: true | undefined;
  /** These four may only have the value that the kind of document has anyway. */
  lowerCaseTags?: boolean | undefined;
  lowerCaseAttributeNames?: boolean | undefined;
  recognizeSelfClosing?: boolean | undefined;
  recognizeCDATA?: boolean | undefined;
}

const IN_HTML = {
  lowerCaseTags: true,
  lowerCaseAttributeNames: true,
  recognizeSelfClosing: false,
  recognizeCDATA: false,
} as const;

export function resolveParserOptions(options: ParserOptions | undefined): Settings {
  let settings = resolveOptions(options);
  if (options === undefined) return settings;
  if (options.xmlMode) settings = { ...settings, isXhtml: true, defaultEncoding: 'utf-8' };
  if (!(options.decodeEntities ?? true)) {
    throw new TypeError(
      'decodeEntities cannot be false: text and values always come decoded. Escape them with ' +
        'escapeHtml before you write them out, or slice the source by startIndex and endIndex.',
    );
  }
  for (const [name, inHtml] of Object.entries(IN_HTML)) {
    const given = options[name as keyof typeof IN_HTML];
    if (given === undefined || Boolean(given) === (inHtml !== settings.isXhtml)) continue;
    const advice = settings.isXhtml ? 'read the input as HTML' : 'set xmlMode to read it as XML';
    throw new TypeError(
      `${name} cannot be ${given} in ${settings.isXhtml ? 'XML' : 'HTML'}, which is read as a ` +
        `browser reads it. Leave the option out, or ${advice}.`,
    );
  }
  return settings;
}
