import { extractMarkdown, extractMetadata, extractText } from 'taglex/content';
import { parsePage } from 'taglex/page';
import { bytesOf, SURROGATES } from '../inputs.js';

export function observe() {
  const long = extractText(`<p>\ufeff${'é🙂'.repeat(30_000)}\ud800`);
  return {
    text: extractText(`<h1>é</h1>${SURROGATES}`),
    long: [long.length, long.slice(0, 2), long.slice(32_760, 32_775), long.slice(-3)],
    markdown: extractMarkdown(bytesOf('<li><a href="?\xcd">\xcd*</a>'), {
      encoding: 'koi8-r',
      baseUrl: 'https://example.com/',
    }),
    ofElement: extractMarkdown(parsePage('a<p><b>b').querySelector('p')),
    metadata: extractMetadata('<title>é</title><script type=application/ld+json>["\n"]</script>'),
  };
}
