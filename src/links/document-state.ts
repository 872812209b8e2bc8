// What links and URLs have in common: skipping inert templates, and finding the base.

import { Kind, TagFlag, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import type { Batch } from '../kernel/batch.js';
import { excerptAttribute } from '../kernel/excerpt.js';
import { hasFlag, kindOf, nameOf } from '../kernel/records.js';

/** The body's events tell when a frameset discards it. */
export const DOCUMENT_WANTS: [Want, Name[]][] = [
  [Want.Always | Want.End | Want.Bare, [Name.Template, Name.Body]],
  [Want.Always, [Name.Base]],
  [Want.Value, [Name.Href]],
];

export class DocumentState {
  baseHref: string | undefined = undefined;
  private baseBeforeBody: string | undefined = undefined;
  private inertTemplates = 0;
  private shadowRoots = 0;

  /** Takes in any event of an excerpt, and says whether it lies outside every inert template. */
  isLive(batch: Batch, at: number, head: number): boolean {
    const name = nameOf(head);
    if (name === Name.Template || name === Name.Base || name === Name.Body)
      this.follow(batch, at, head);
    return this.inertTemplates === 0;
  }

  private follow(batch: Batch, at: number, head: number): void {
    if (hasFlag(head, TagFlag.Foreign)) return;
    const name = nameOf(head);
    const kind = kindOf(head);
    if (name === Name.Template) {
      // In XHTML a template can close itself.
      const step = kind === Kind.StartTag ? 1 : kind === Kind.EndTag ? -1 : 0;
      if (hasFlag(head, TagFlag.ShadowRoot)) this.shadowRoots += step;
      else this.inertTemplates += step;
    } else if (name === Name.Body) {
      if (kind === Kind.StartTag) this.baseBeforeBody = this.baseHref;
      else if (hasFlag(head, TagFlag.Discarded)) this.baseHref = this.baseBeforeBody;
    } else if (kind !== Kind.EndTag && this.inertTemplates + this.shadowRoots === 0) {
      this.baseHref ??= excerptAttribute(batch, at, Name.Href);
    }
  }
}
