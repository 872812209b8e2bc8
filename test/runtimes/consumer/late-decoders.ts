import { createRequire } from 'node:module';
import { extractLinks } from 'taglex';

function hasDecodersAfter(charset) {
  const page = Buffer.from(`<meta charset=${charset}><a href="?q=é">é</a>`);
  extractLinks(page, { baseUrl: 'https://example.com/' });
  return Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes('codecs'));
}

console.log(
  JSON.stringify({ afterUtf8: hasDecodersAfter('utf-8'), afterLegacy: hasDecodersAfter('gbk') }),
);
