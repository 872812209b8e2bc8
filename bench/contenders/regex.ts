// The usual shortcut. It finds links in comments and scripts, and decodes nothing.

import { asText, useLinks } from '../jobs.js';

const ANCHOR = /<a\s[^>]*?href\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))[^>]*>(.*?)<\/a>/gis;

export function links(page) {
  const found = [];
  for (const [, doubled, single, bare, inner] of asText(page).matchAll(ANCHOR)) {
    const text = inner.replace(/<[^>]*>/g, '').replace(/\s+/g, ' ');
    found.push({ href: doubled ?? single ?? bare, text: text.trim() });
  }
  return useLinks(found);
}
