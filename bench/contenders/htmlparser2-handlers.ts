// Handlers for htmlparser2's Parser. They are classes, so that a small page does not pay for new
// closures. Those that need few attributes have no `onopentag`, which spares an object for each tag.

import type { Parser } from 'htmlparser2';
import { addText, LinkGatherer, type PlainMetadata, type PlainToken } from '../work/use.js';

export class Reading {
  startTags = 0;
  total = 0;
  onopentagname(name: string): void {
    this.startTags++;
    this.total += name.length;
  }
  onattribute(name: string, value: string): void {
    if (name === 'class' || name === 'href') this.total += value.length;
  }
  onclosetag(name: string): void {
    this.total += name.length;
  }
  ontext(data: string): void {
    this.total += data.length;
  }
}

export class Collecting {
  readonly tokens: PlainToken[] = [];
  onopentag(name: string, attrs: Record<string, string>): void {
    this.tokens.push({ type: 'startTag', name, attrs });
  }
  onclosetag(name: string, isImplied: boolean): void {
    if (!isImplied) this.tokens.push({ type: 'endTag', name });
  }
  ontext(data: string): void {
    addText(this.tokens, data);
  }
  oncomment(data: string): void {
    this.tokens.push({ type: 'comment', data });
  }
  onprocessinginstruction(_name: string, data: string): void {
    this.tokens.push({ type: 'doctype', data });
  }
}

export class Linking extends LinkGatherer {
  private awaitsHref = false;
  onopentagname(name: string): void {
    this.awaitsHref = name === 'a';
  }
  onattribute(name: string, value: string): void {
    if (!this.awaitsHref || name !== 'href') return;
    this.awaitsHref = false;
    this.start(value);
  }
  ontext(data: string): void {
    this.text(data);
  }
  onclosetag(name: string): void {
    if (name === 'a') this.end();
  }
}

export const URL_ATTRIBUTES = new Set([
  'href',
  'src',
  'srcset',
  'action',
  'poster',
  'data',
  'cite',
]);

/** Lists attributes alone, where taglex also reads CSS, `srcdoc` and `<meta>`. */
export class Listing {
  readonly urls: { value: string; tag: string; attribute: string; start: number; end: number }[] =
    [];
  private parser!: Parser;
  private tag = '';
  onparserinit(parser: Parser): void {
    this.parser = parser;
  }
  onopentagname(name: string): void {
    this.tag = name;
  }
  onattribute(attribute: string, whole: string): void {
    if (!URL_ATTRIBUTES.has(attribute)) return;
    const { tag, parser } = this;
    const values = attribute === 'srcset' ? whole.split(/,\s+/) : [whole];
    for (const value of values) {
      this.urls.push({ value, tag, attribute, start: parser.startIndex, end: parser.endIndex });
    }
  }
}

export class Joining {
  text = '';
  private isHidden = false;
  onopentagname(name: string): void {
    this.isHidden = name === 'script' || name === 'style';
  }
  onclosetag(): void {
    this.isHidden = false;
  }
  ontext(data: string): void {
    if (!this.isHidden) this.text += data;
  }
}

const DESCRIBING_TAGS = new Set(['html', 'title', 'meta', 'link', 'script']);

export class Describing implements PlainMetadata {
  title = '';
  lang = '';
  readonly meta: Record<string, string[]> = Object.create(null);
  readonly links: { rel: string[]; href: string; type: string }[] = [];
  readonly jsonLd: unknown[] = [];
  /** Of the latest tag, if it is one of those that matter. */
  private attributes: Partial<Record<string, string>> | undefined = undefined;
  private tag = '';
  private content = '';

  onopentagname(name: string): void {
    this.tag = name;
    this.attributes = DESCRIBING_TAGS.has(name) ? {} : undefined;
    this.content = '';
  }
  onattribute(name: string, value: string): void {
    if (this.attributes === undefined) return;
    this.attributes[name] ??= value;
    if (name === 'lang' && this.tag === 'html') this.lang = value;
  }
  ontext(data: string): void {
    if (this.attributes !== undefined) this.content += data;
  }
  onclosetag(tag: string): void {
    if (this.attributes === undefined) return;
    const { name, property, content, rel = '', href, type = '' } = this.attributes;
    this.attributes = undefined;
    if (tag === 'title') this.title ||= this.content.trim();
    else if (tag === 'meta') this.addMeta(name ?? property, content);
    else if (tag === 'link' && href) this.links.push({ rel: rel.split(' '), href, type });
    else if (type === 'application/ld+json') this.addJson();
  }

  private addMeta(name: string | undefined, content: string | undefined): void {
    if (name === undefined || content === undefined) return;
    const key = name.toLowerCase();
    this.meta[key] ??= [];
    this.meta[key].push(content);
  }
  private addJson(): void {
    try {
      this.jsonLd.push(JSON.parse(this.content));
    } catch {
      // Sites publish blocks that are not JSON.
    }
  }
}
