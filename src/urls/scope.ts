// The page, or a `srcdoc` inside it: a document with its own offsets and its own base.

import { append } from '../built-ins.js';
import type { Escape } from '../edits/edit-list.js';
import type { LiveDocument } from '../extract/live-document.js';

/** What is held on the way to a URL. */
export const NESTED = 'nested documents or pieces of style sheets';

/** Replaces a span of the page's text. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** For what the page's encoding lacks, where a character reference would not be read. */
  readonly escapeLacking: Escape | undefined;
}

/** A decoded text in which URLs stand, and the way back from it to the page. */
export interface Holder {
  readonly scope: Scope;
  readonly text: string;
  /** See `AttributeView.isPlainUrl`. */
  readonly isPlainUrl: boolean;
  /** The offsets in the page of a span of `text` that starts, or ends, at `offset`. */
  startOf(offset: number): number;
  endOf(offset: number): number;
  /** Adds the edits after which the span reads as `text`, and nothing else has changed. */
  replace(start: number, end: number, text: string, edits: Edit[]): void;
}

export class Scope {
  readonly document: LiveDocument;
  /** The `srcdoc` attribute whose value this document is. */
  readonly host: Holder | undefined;
  readonly depth: number;

  constructor(document: LiveDocument, host: Holder | undefined) {
    this.document = document;
    this.host = host;
    this.depth = host === undefined ? 0 : host.scope.depth + 1;
  }

  toPage(offset: number): number {
    return this.host === undefined ? offset : this.host.startOf(offset);
  }

  /** For a span of this document's source. */
  replace(start: number, end: number, text: string, edits: Edit[], escapeLacking?: Escape): void {
    if (this.host === undefined) append(edits, { start, end, text, escapeLacking });
    else this.host.replace(start, end, text, edits);
  }
}
