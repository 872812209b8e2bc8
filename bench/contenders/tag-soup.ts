import { HTMLSAXParser, HTMLTokenizer } from 'tag-soup';
import { asText, LinkGatherer, sink, useLinks, useTokens } from '../jobs.js';

const WHOLE_TOKENS = new Set(['TEXT', 'START_TAG_NAME', 'END_TAG_NAME', 'COMMENT', 'DOCTYPE_NAME']);

export function cursor(page) {
  let count = 0;
  HTMLTokenizer.tokenizeDocument(asText(page), (token, start, end) => {
    if (WHOLE_TOKENS.has(token)) count++;
    sink.total = end - start;
  });
  return count;
}

export function tokens(page) {
  const found = [];
  HTMLSAXParser.parseDocument(asText(page), {
    onStartTag: (name, attrs) => found.push({ type: 'startTag', name, attrs }),
    onEndTag: (name) => found.push({ type: 'endTag', name }),
    onText: (data) => found.push({ type: 'text', data }),
    onComment: (data) => found.push({ type: 'comment', data }),
  });
  return useTokens(found);
}

export function links(page) {
  const gatherer = new LinkGatherer();
  HTMLSAXParser.parseDocument(asText(page), {
    onStartTag: (name, attributes) => name === 'a' && gatherer.start(attributes.href),
    onEndTag: (name) => name === 'a' && gatherer.end(),
    onText: (data) => gatherer.text(data),
  });
  return useLinks(gatherer.links);
}
