import { HTMLSAXParser, HTMLTokenizer } from 'tag-soup';
import { asText } from '../work/input.js';
import type { Jobs } from '../work/types.js';
import { EventReader, LinkGatherer, type PlainToken, sink, useTokens } from '../work/use.js';

const WHOLE_TOKENS = new Set(['TEXT', 'START_TAG_NAME', 'END_TAG_NAME', 'COMMENT', 'DOCTYPE_NAME']);

export const jobs = {
  cursor(html) {
    let count = 0;
    HTMLTokenizer.tokenizeDocument(asText(html), (token, start, end) => {
      if (WHOLE_TOKENS.has(token)) count++;
      sink.total = end - start;
    });
    return count;
  },

  tokens(html) {
    const found: PlainToken[] = [];
    HTMLSAXParser.parseDocument(asText(html), {
      onStartTag: (name, attrs) => found.push({ type: 'startTag', name, attrs }),
      onEndTag: (name) => found.push({ type: 'endTag', name }),
      onText: (data) => found.push({ type: 'text', data }),
      onComment: (data) => found.push({ type: 'comment', data }),
    });
    return useTokens(found);
  },

  links(html) {
    const gatherer = new LinkGatherer();
    HTMLSAXParser.parseDocument(asText(html), {
      onStartTag: (name, attributes) => name === 'a' && gatherer.start(attributes.href),
      onEndTag: (name) => name === 'a' && gatherer.end(),
      onText: (data) => gatherer.text(data),
    });
    return gatherer.use();
  },

  events(html) {
    const reader = new EventReader();
    HTMLSAXParser.parseDocument(asText(html), {
      onStartTag: (name, attributes) => reader.onopentag(name, attributes),
      onEndTag: (name) => reader.onclosetag(name),
      onText: (data) => reader.ontext(data),
    });
    return reader.use();
  },
} satisfies Jobs;
