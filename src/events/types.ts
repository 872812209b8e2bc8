/** The place in the document of the event that a handler is being told. */
export interface EventPosition {
  /** The offset of its first character. */
  readonly startIndex: number;
  /** The offset of its last character. */
  readonly endIndex: number;
}

/** htmlparser2's names. Each is called as a method. */
export interface Handlers {
  /** Comes first. It is how the handlers of `parseStream` learn of positions. */
  onparserinit?(parser: EventPosition): void;
  onopentagname?(name: string): void;
  onattribute?(name: string, value: string): void;
  onopentag?(name: string, attribs: Record<string, string>, isImplied: boolean): void;
  onclosetag?(name: string, isImplied: boolean): void;
  /** A whole run, decoded. */
  ontext?(data: string): void;
  oncomment?(data: string): void;
  oncommentend?(): void;
  /** A doctype has the name `!doctype`, and an instruction `?` and its target. */
  onprocessinginstruction?(name: string, data: string): void;
  onend?(): void;
}
