// The usual shortcut. It finds links in comments and scripts, and decodes nothing.

import { asText } from '../work/input.js';
import type { Html, Jobs } from '../work/types.js';
import { collapseSpace, useLinks } from '../work/use.js';

const ANCHOR = /<a\s[^>]*?href\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))[^>]*>(.*?)<\/a>/gis;

function links(html: Html): number {
  const found = [];
  for (const [, doubled, single, bare, inner] of asText(html).matchAll(ANCHOR)) {
    found.push({
      href: doubled ?? single ?? bare,
      text: collapseSpace(inner.replace(/<[^>]*>/g, '')),
    });
  }
  return useLinks(found);
}

export const jobs = { links } satisfies Jobs;
