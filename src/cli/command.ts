// What a command is. Each has a file in commands/, and a line in the table there.

import type { Source } from '../input/types.js';
import type { UrlOptions } from '../urls/types.js';

export const FORMATS = ['table', 'jsonl', 'plain'] as const;

export type Format = (typeof FORMATS)[number];

/** The options that only some commands take. */
export interface Flags {
  readonly attribute?: string[];
  readonly html?: boolean;
  readonly main?: boolean;
  readonly select?: string;
  readonly exclude?: string;
  readonly 'no-links'?: boolean;
  readonly 'no-images'?: boolean;
  readonly 'clean-urls'?: boolean;
  readonly external?: boolean;
  readonly ignore?: string[];
  readonly markup?: boolean;
  readonly 'max-pages'?: string;
}

/** One page to run a command on. */
export interface Job<Result> {
  readonly source: Source;
  readonly options: UrlOptions;
  /** The command's own argument, or '' if it takes none. */
  readonly operand: string;
  readonly flags: Flags;
  readonly format: Format;
  /** A command with `offsetOf` gives this all of the page's text, if the format shows lines. */
  readonly onText: ((text: string) => void) | undefined;
  /** May be called many times, each with results that lie after the last call's unless `isOutOfOrder`. */
  print(results: readonly Result[]): Promise<void>;
}

/** What the command line needs to know of a command. */
export interface Usage {
  /** For `--help`. */
  readonly summary: string;
  /** The argument that comes before the inputs, if there is one. */
  readonly operand?: 'selector';
  readonly flags?: readonly (keyof Flags)[];
  /** Its plain form is a document, which is the default for one page. */
  readonly isProse?: boolean;
  readonly readsSheets?: boolean;
}

/** One that takes each page by itself. A result is plain data, which `jsonl` prints as it is. */
export interface Command<Result extends object = object> extends Usage {
  /** Its results are in the order of the tree, which may not be that of the source. */
  readonly isOutOfOrder?: boolean;
  /** Every command's file loads at the start, so what only one needs is imported in here. */
  run(job: Job<Result>): Promise<void>;
  /** Without this, results have no line and column. */
  offsetOf?(result: Result): number;
  /** A list is printed with tabs between. */
  plain(result: Result): string | string[];
  /** Without this, the plain form is an address or a token, in which every control is escaped. */
  plainKind?(result: Result): 'line' | 'document';
  /** A row of the table. */
  cells(result: Result): string[];
}
