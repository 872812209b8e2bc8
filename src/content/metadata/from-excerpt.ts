// Metadata without a tree: the kernel reports only the few elements that hold it.

import { Kind, TagFlag, Want } from '../../../assembly/layout.js';
import { Name } from '../../../assembly/names.js';
import type { Reader } from '../../input/reader.js';
import type { Batch } from '../../kernel/batch.js';
import { excerptAttribute, excerptText } from '../../kernel/excerpt.js';
import { createWants, excerptJob, type Job, NAMELESS } from '../../kernel/jobs.js';
import { hasFlag, headAt, kindOf, nameOf, Step } from '../../kernel/records.js';
import type { Collector } from '../../links/collector.js';
import { DOCUMENT_WANTS, DocumentState } from '../../links/document-state.js';
import type { Resolver } from '../../links/resolve.js';
import { TextBuilder } from '../../text/text-builder.js';
import { ATTRIBUTES, ELEMENTS, MetadataBuilder, type ReadAttribute } from './builder.js';
import type { Metadata } from './types.js';

export class MetadataCollector implements Collector<Metadata> {
  static readonly job: Job = excerptJob(
    createWants(0, [
      ...DOCUMENT_WANTS,
      [Want.Always, ELEMENTS],
      [Want.Content | Want.End | Want.Bare, [Name.Title, Name.Script]],
      [Want.Inside, [NAMELESS]],
      [Want.Value, ATTRIBUTES],
    ]),
    true,
  );

  readonly document = new DocumentState();
  /** The builder keeps to the limit by itself. */
  readonly count = 0;
  private readonly builder: MetadataBuilder;
  private readonly text = new TextBuilder();
  /** The element whose text is wanted, if one is open. */
  private owner = Name.Unknown;
  private templates = 0;
  /** For when a frameset takes its place. */
  private forgetBody: (() => void) | undefined = undefined;

  constructor({ settings }: Reader) {
    this.builder = new MetadataBuilder(settings);
  }

  readBatch(batch: Batch): void {
    let at = 0;
    const read: ReadAttribute = (name) => excerptAttribute(batch, at, name);
    for (; at < batch.length; at += Step.Record) {
      const head = headAt(batch, at);
      this.document.isLive(batch, at, head);
      if (kindOf(head) === Kind.Text) {
        if (this.owner !== Name.Unknown) this.text.append(excerptText(batch, at, head));
      } else if (!hasFlag(head, TagFlag.Foreign)) this.readTag(head, read);
    }
  }

  finish(resolve: Resolver | undefined): Metadata {
    return this.builder.finish(resolve);
  }

  private readTag(head: number, read: ReadAttribute): void {
    const name = nameOf(head);
    const kind = kindOf(head);
    if (name === Name.Template) {
      if (kind !== Kind.SelfClosingTag) this.templates += kind === Kind.EndTag ? -1 : 1;
      return;
    }
    if (this.templates > 0) return;
    if (name === Name.Body) {
      if (hasFlag(head, TagFlag.Discarded)) this.forgetBody?.();
      else if (kind === Kind.StartTag && !hasFlag(head, TagFlag.Repeated))
        this.forgetBody = this.builder.checkpoint();
      return;
    }
    if (kind !== Kind.EndTag && this.builder.addElement(name, read)) this.owner = name;
    if (kind !== Kind.StartTag && name === this.owner) {
      this.builder.addText(name, this.text.take());
      this.owner = Name.Unknown;
    }
  }
}
