// Run with --expose-gc. Prints how many megabytes stay in use after each job, as JSON.

import { extractLinks, extractLinksFromStream, extractUrls, Tokenizer } from 'taglex';
import { extractMarkdown, extractMetadata, extractText } from 'taglex/content';
import { parsePage } from 'taglex/page';
import { cut, streamOf } from './chunks.js';

function page(index) {
  const link = (href) =>
    `<a href="/${href}" rel="noopener noreferrer">Some text of a link ${index}</a>`;
  const filler = `<p>é${'filler '.repeat(1000)}</p>`;
  // One link is too long for the kernel to copy, and there is one in each window.
  return Buffer.from(
    link('x'.repeat(17_000)) + (filler + link(`a/long/enough/path?a&amp;${index}`)).repeat(40),
  );
}

async function megabytesInUse() {
  // Buffers are freed a moment after the collection that finds them.
  for (let turn = 0; turn < 3; turn++) {
    gc();
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

async function keepingFromPages(extract) {
  const kept = [];
  for (let index = 0; index < 200; index++) kept.push(await extract(page(index)));
  return kept;
}

function afterHugeToken() {
  const tokenizer = Tokenizer.incremental();
  tokenizer.write(Buffer.alloc(100e6, 'x'));
  tokenizer.write(Buffer.from('<p>'));
  if (!tokenizer.next() || tokenizer.data.length !== 100e6) throw new Error('No huge token');
  while (tokenizer.next());
  return tokenizer;
}

const JOBS = {
  'links from strings': () => keepingFromPages((bytes) => extractLinks(bytes.toString())),
  'links from bytes': () =>
    keepingFromPages((bytes) => extractLinks(bytes, { baseUrl: 'https://a.test' }).slice(1)),
  'links from streams': () =>
    keepingFromPages((bytes) => extractLinksFromStream(streamOf(cut(bytes, [65536])))),
  'URLs from strings': () => keepingFromPages((bytes) => extractUrls(bytes.toString())),
  'URLs from bytes': () => keepingFromPages(extractUrls),
  'URLs from a long srcset': () =>
    keepingFromPages(() =>
      extractUrls(`<img srcset="/a/long/enough/path 1x, ${'q'.repeat(3e5)} bad">`),
    ),
  content: () =>
    keepingFromPages((bytes) => {
      const html = `<title>A title that is long enough</title><meta name=a content="A value that is long enough">
        <script type=application/ld+json>["A string that is long enough"]</script>
        A text that is long enough<div hidden>${bytes}`;
      return [html, parsePage(html)].map((from) => [
        extractText(from),
        extractMarkdown(from),
        extractMetadata(from),
      ]);
    }),
  'a tokenizer after a 100 MB token': afterHugeToken,
  'the pages themselves': () => keepingFromPages((bytes) => bytes.toString()),
};

// The kernel's own memory is no part of any result.
extractLinks('');
const kept = [];
const retained = {};
for (const [name, job] of Object.entries(JOBS)) {
  const before = await megabytesInUse();
  kept.push(await job());
  retained[name] = (await megabytesInUse()) - before;
}
console.log(JSON.stringify(retained));
