// What the visitors of one document's events share.

import type { Splicer } from '../edits/splicer.js';
import { ContentRules } from './content-rules.js';
import { Editor } from './editor.js';
import { EventCursor } from './event-cursor.js';
import { Matcher } from './matcher.js';
import type { OpenElement } from './open-element.js';
import { OpenElements } from './open-elements.js';
import { Attention, type Handler, type Program } from './program.js';
import type { Trailer } from './trailer.js';

export const NO_HANDLERS: readonly Handler[] = [];

export class Walk {
  readonly program: Program;
  readonly splicer: Splicer;
  readonly event: EventCursor;
  readonly editor: Editor;
  readonly matcher: Matcher;
  readonly open: OpenElements;
  readonly content: ContentRules;
  readonly isXhtml: boolean;
  /** Those that the latest token is for. */
  handlers = NO_HANDLERS;
  /** Its content was left out up to `</body>`, and a browser adds what comes later. */
  emptied: OpenElement | undefined = undefined;
  isPastBody = false;
  trailer: Trailer | undefined = undefined;

  constructor(program: Program, splicer: Splicer) {
    const { batch, settings } = splicer.reader;
    this.program = program;
    this.splicer = splicer;
    this.event = new EventCursor(batch);
    this.open = new OpenElements(settings.maxItems);
    this.editor = new Editor(splicer, this.open);
    this.matcher = new Matcher(program, settings);
    this.content = new ContentRules(program);
    this.isXhtml = settings.isXhtml;
    this.chooseFilter();
  }

  /** Lets the cursor pass over the events that nothing depends on for now. */
  chooseFilter(): void {
    const { event, program } = this;
    const { implied } = this.editor;
    const seesAll =
      this.open.editedCount + this.open.baringCount > 0 ||
      implied.hasWaiting ||
      this.trailer !== undefined;
    event.maySkip = !seesAll && !implied.ark.isCrowded && !program.needsStructure;
    if (seesAll) event.filter = program.filter(Attention.All);
    else
      event.filter = program.filter(
        this.content.isEmpty ? Attention.Tags : Attention.TagsAndContent,
      );
  }
}
