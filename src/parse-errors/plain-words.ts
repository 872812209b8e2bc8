import type { ParseErrorCode } from './types.js';

/** What is wrong, for a reader who does not know the Standard's codes. */
export const PLAIN_WORDS: Record<ParseErrorCode, string> = {
  'abrupt-closing-of-empty-comment': 'This comment ends too early: an empty one is <!---->.',
  'abrupt-doctype-public-identifier': "The doctype's public identifier has no closing quote.",
  'abrupt-doctype-system-identifier': "The doctype's system identifier has no closing quote.",
  'absence-of-digits-in-numeric-character-reference': 'There is no number after &#.',
  'cdata-in-html-content': 'CDATA works only in SVG and MathML, so this is read as a comment.',
  'character-reference-outside-unicode-range': "This reference's number is too high for Unicode.",
  'control-character-in-input-stream': 'The page has an invisible control character here.',
  'control-character-reference': "This reference's number is that of a control character.",
  'disallowed-processing-instruction-target': 'This belongs in XML, and is read as a comment.',
  'duplicate-attribute': 'The tag has this attribute already, and only the first counts.',
  'end-tag-with-attributes': 'An end tag cannot have attributes.',
  'end-tag-with-trailing-solidus': 'An end tag cannot end with />.',
  'eof-before-tag-name': 'The page ends where the name of a tag should be.',
  'eof-in-cdata': 'The page ends inside a CDATA section.',
  'eof-in-comment': 'The page ends inside a comment.',
  'eof-in-doctype': 'The page ends inside the doctype.',
  'eof-in-processing-instruction': 'The page ends before the > that should close <?.',
  'eof-in-script-html-comment-like-text': 'The page ends in a script that has an unclosed <!--.',
  'eof-in-tag': 'The page ends inside a tag, perhaps because a quote is not closed.',
  'incorrectly-closed-comment': 'This comment ends with --!> instead of -->.',
  'incorrectly-opened-comment': 'This is read as a comment, but does not start with <!--.',
  'invalid-character-sequence-after-doctype-name':
    "Only PUBLIC or SYSTEM may follow the doctype's name.",
  'invalid-first-character-of-processing-instruction-target':
    'No name follows <?, so this is read as a comment.',
  'invalid-first-character-of-tag-name':
    "A tag's name must start with a letter, and a < in text is written &lt;.",
  'invalid-processing-instruction-target':
    'The name after <? cannot have this character, so this is read as a comment.',
  'missing-attribute-value': 'The attribute has an = but no value.',
  'missing-doctype-name': 'The doctype has no name, such as html.',
  'missing-doctype-public-identifier': 'The doctype has no identifier after PUBLIC.',
  'missing-doctype-system-identifier': 'The doctype has no identifier after SYSTEM.',
  'missing-end-tag-name': 'This end tag has no name.',
  'missing-quote-before-doctype-public-identifier':
    "The doctype's public identifier has no opening quote.",
  'missing-quote-before-doctype-system-identifier':
    "The doctype's system identifier has no opening quote.",
  'missing-semicolon-after-character-reference':
    'A character reference lacks its semicolon, or an & should be written &amp;.',
  'missing-whitespace-after-doctype-public-keyword': 'A space is missing after PUBLIC.',
  'missing-whitespace-after-doctype-system-keyword': 'A space is missing after SYSTEM.',
  'missing-whitespace-before-doctype-name': "A space is missing before the doctype's name.",
  'missing-whitespace-between-attributes': 'A space is missing between two attributes.',
  'missing-whitespace-between-doctype-public-and-system-identifiers':
    "A space is missing between the doctype's two identifiers.",
  'nested-comment': 'A comment cannot hold another comment.',
  'noncharacter-character-reference': "Unicode keeps this reference's number out of use.",
  'noncharacter-in-input-stream': 'The page has a code point that Unicode keeps out of use.',
  'null-character-reference': "This reference's number is zero.",
  'surrogate-character-reference': 'This reference stands for only half of a character.',
  'surrogate-in-input-stream': 'The page has only half of a character here.',
  'unexpected-character-after-doctype-system-identifier':
    'The doctype should end after its system identifier.',
  'unexpected-character-in-attribute-name': "An attribute's name cannot have a quote or a <.",
  'unexpected-character-in-unquoted-attribute-value':
    'A value with this character needs quotes around it.',
  'unexpected-equals-sign-before-attribute-name': 'This = has no attribute name before it.',
  'unexpected-null-character': 'The page has a NUL character here.',
  'unexpected-solidus-in-tag': 'A / in a tag belongs only right before the >.',
  'unknown-named-character-reference': 'No character reference has this name.',
};
