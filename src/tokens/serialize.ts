import { quote, requireString, TaglexError, wrongArgument } from '../errors.js';
import { withinStringLimit } from '../text/string-limit.js';
import { TextBuilder } from '../text/text-builder.js';
import { escapeData, escapeValue } from './escape.js';
import type { Attribute, DoctypeToken, Span, Token } from './types.js';

type WithoutSpan<Each> = Each extends Span ? Omit<Each, keyof Span> & Partial<Span> : never;

// HTML has no escapes in these places, so a string that would end one early is refused.
export const TAG_NAME = /^[a-z][^\t\n\f\r />]*$/i;
const ATTRIBUTE_NAME = /^[^\t\n\f\r />][^\t\n\f\r />=]*$/;
export const COMMENT_DATA = /^(?!-?>)(?!.*--!?>)/s;
const TARGET = /^(?!xml(?:-stylesheet)?$)[a-z_][\w-]*$/i;
const DOCTYPE_NAME = /^[^\t\n\f\r >]+$/;
const IDENTIFIER = /^(?:[^">]*|[^'>]*)$/;
const INSTRUCTION_DATA = /^(?![\t\n\f ])[^>]*$/;
const READ_AS_ANOTHER = /[\r\0]/;

/** HTML that tokenizes to the same token. Verbatim text is written as it is. */
export function serializeToken(token: WithoutSpan<Token>): string {
  return withinStringLimit(() => serialize(token));
}

function serialize(token: WithoutSpan<Token>): string {
  switch (token?.type) {
    case 'text':
      if (token.verbatim) return requireString('the data', token.data);
      // At the very start, U+FEFF would be taken for a byte-order mark.
      return escapeData(requireString('the data', token.data)).replace(/^\uFEFF/, '&#xFEFF;');
    case 'startTag':
    case 'selfClosingTag': {
      if (!Array.isArray(token.attrs)) throw wrongArgument('attrs', 'an array', token.attrs);
      const attributes = new TextBuilder();
      for (const attribute of token.attrs) attributes.append(serializeAttribute(attribute));
      const close = token.type === 'startTag' ? '>' : '/>';
      return `<${checked('tag name', token.name, TAG_NAME)}${attributes.take()}${close}`;
    }
    case 'endTag':
      return `</${checked('tag name', token.name, TAG_NAME)}>`;
    case 'comment':
      return `<!--${checked('comment', token.data, COMMENT_DATA)}-->`;
    case 'doctype':
      return serializeDoctype(token);
    case 'processingInstruction': {
      const data = checked('instruction data', token.data, INSTRUCTION_DATA);
      return `<?${checked('target', token.target, TARGET)}${data === '' ? '' : ' '}${data}?>`;
    }
    default: {
      const { type } = Object(token);
      if (typeof type === 'string')
        throw new TypeError(`Expected the type of a token, but got ${quote(type)}`);
      throw wrongArgument('the token', 'an object with the type of a token', token);
    }
  }
}

export function checked(subject: string, text: string, pattern: RegExp): string {
  if (pattern.test(requireString(`the ${subject}`, text)) && !READ_AS_ANOTHER.test(text))
    return text;
  throw new TaglexError('unserializable-token', `HTML cannot hold the ${subject} ${quote(text)}`);
}

function serializeAttribute({ name, value }: Attribute): string {
  const escaped = escapeValue(requireString('the value', value));
  return ` ${checked('attribute name', name, ATTRIBUTE_NAME)}="${escaped}"`;
}

function serializeDoctype(doctype: WithoutSpan<DoctypeToken>): string {
  const { name, publicId, systemId, forceQuirks } = doctype;
  if (name === null) return '<!DOCTYPE>';
  const start = `<!DOCTYPE ${checked('doctype name', name, DOCTYPE_NAME)}`;
  const identifiers = [publicId, systemId].filter((id) => id !== null).map(quoteIdentifier);
  // Only a mistake forces quirks mode: a keyword alone, or a last identifier left open.
  if (identifiers.length === 0) return `${start}${forceQuirks ? ' PUBLIC' : ''}>`;
  const whole = `${start} ${publicId === null ? 'SYSTEM' : 'PUBLIC'} ${identifiers.join(' ')}`;
  return `${forceQuirks ? whole.slice(0, -1) : whole}>`;
}

function quoteIdentifier(identifier: string): string {
  const mark = checked('doctype identifier', identifier, IDENTIFIER).includes('"') ? "'" : '"';
  return mark + identifier + mark;
}
