export interface Attribute {
  name: string;
  value: string;
}

/** String indices into the document's text: the string that was passed, or `decodeHtml(bytes)`. */
export interface Span {
  start: number;
  end: number;
}

/** Where an attribute stands in the document. The value's span lies inside its quotes. */
export interface AttributeSpan extends Span {
  name: string;
  valueStart: number;
  valueEnd: number;
}

export interface StartTagToken extends Span {
  type: 'startTag' | 'selfClosingTag';
  name: string;
  attrs: readonly Attribute[];
}

export interface EndTagToken extends Span {
  type: 'endTag';
  name: string;
}

export interface TextToken extends Span {
  type: 'text';
  data: string;
  /** The body of a script, a style or another raw-text element, where nothing is escaped. */
  verbatim: boolean;
}

export interface CommentToken extends Span {
  type: 'comment';
  data: string;
}

export interface DoctypeToken extends Span {
  type: 'doctype';
  name: string | null;
  publicId: string | null;
  systemId: string | null;
  forceQuirks: boolean;
}

export interface ProcessingInstructionToken extends Span {
  type: 'processingInstruction';
  target: string;
  data: string;
}

export type Token =
  | StartTagToken
  | EndTagToken
  | TextToken
  | CommentToken
  | DoctypeToken
  | ProcessingInstructionToken;
