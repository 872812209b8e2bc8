// What the visitors of one document's events share.

import type { Splicer } from '../edits/splicer.js';
import type { FullCursor } from '../kernel/full-cursor.js';
import { ContentRules } from './content-rules.js';
import { Disputes } from './disputes.js';
import { Editor } from './editor.js';
import { Forms } from './forms.js';
import { Matcher } from './matcher.js';
import { type OpenElement, Within } from './open-element.js';
import { OpenElements } from './open-elements.js';
import { NO_HANDLERS, type Program } from './program.js';
import { Readings } from './readings.js';
import type { Trailer } from './trailer.js';

export class Walk {
  readonly program: Program;
  readonly splicer: Splicer;
  readonly event: FullCursor;
  readonly editor: Editor;
  readonly matcher: Matcher;
  readonly open: OpenElements;
  readonly content: ContentRules;
  readonly forms: Forms;
  readonly readings: Readings;
  readonly disputes: Disputes;
  /** Those that the latest token is for. */
  handlers = NO_HANDLERS;
  /** Nothing is written past this, since a tag that the input cuts short would swallow it. */
  limit = Number.POSITIVE_INFINITY;
  /** Its content was left out up to `</body>`, and a browser adds what comes later. */
  emptied: OpenElement | undefined = undefined;
  isPastBody = false;
  isPastHead = false;
  trailer: Trailer | undefined = undefined;

  constructor(program: Program, splicer: Splicer) {
    const { budget, settings } = splicer.reader;
    this.program = program;
    this.splicer = splicer;
    this.event = splicer.events;
    this.open = new OpenElements(budget);
    this.editor = new Editor(splicer);
    this.matcher = new Matcher(program, settings, budget);
    this.content = new ContentRules(program);
    this.forms = new Forms(this.editor, this.open);
    this.readings = new Readings(this.editor.output, this.editor.implied, this.open);
    this.disputes = new Disputes(splicer);
  }

  /** Whether events other than the kernel's stops matter here. */
  get seesAll(): boolean {
    return (
      this.content.isActive ||
      this.isPastBody ||
      (this.open.within & Within.Altered) !== 0 ||
      this.editor.implied.hasWaiting ||
      this.readings.isWatchful
    );
  }

  get start(): number {
    return Math.min(this.event.start, this.limit);
  }

  get end(): number {
    return Math.min(this.event.end, this.limit);
  }

  /** For more content after `</body>`. */
  goOnEmptying(): void {
    const { output } = this.editor;
    if (this.emptied === undefined || output.dropDepth > 0) return;
    output.cutAt(this.start);
    output.dropDepth++;
  }
}
