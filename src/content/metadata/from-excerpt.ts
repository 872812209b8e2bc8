// Metadata without a tree: the kernel reports only the few elements that hold it.

import { Name } from '../../../assembly/names.js';
import { Kind } from '../../../assembly/terms.js';
import type { Extractor, Recipe } from '../../extract/extraction.js';
import type { LiveDocument } from '../../extract/live-document.js';
import { excerptJob } from '../../kernel/jobs.js';
import { TextBuilder } from '../../text/text-builder.js';
import { ATTRIBUTES, ELEMENTS, MetadataBuilder, type ReadAttribute } from './builder.js';
import type { Metadata } from './types.js';

export const METADATA: Recipe<Metadata> = {
  job: excerptJob({
    tags: ELEMENTS,
    contents: [Name.Title, Name.Script],
    attributes: ATTRIBUTES,
    isSimple: true,
  }),
  create: (document) => new MetadataExtractor(document),
};

class MetadataExtractor implements Extractor<Metadata> {
  private readonly document: LiveDocument;
  private readonly builder: MetadataBuilder;
  private readonly text = new TextBuilder();
  /** The element whose text is wanted, if one is open, and where it starts. */
  private owner = Name.Unknown;
  private ownerStart = 0;

  constructor(document: LiveDocument) {
    this.document = document;
    this.builder = new MetadataBuilder(document.settings, document.budget);
  }

  read(): void {
    const { document, builder } = this;
    const { event } = document;
    const read: ReadAttribute = (name) => event.attributes.get(name);
    while (document.next()) {
      const { kind, name } = event;
      if (!document.isInDocument) continue;
      if (kind === Kind.Text && this.owner !== Name.Unknown) this.text.append(event.text());
      if (kind === Kind.Text || event.isForeign) continue;
      if (kind !== Kind.EndTag && builder.addElement(name, event.start, read)) {
        this.owner = name;
        this.ownerStart = event.start;
      }
      if (kind === Kind.StartTag || name !== this.owner || name === Name.Unknown) continue;
      builder.addText(name, this.ownerStart, this.text.take());
      this.owner = Name.Unknown;
    }
  }

  finish(): Metadata {
    const { document, builder } = this;
    const entries = document.keepLive(builder.entries, ({ start }) => start);
    return builder.finish(entries, document.resolver());
  }
}
