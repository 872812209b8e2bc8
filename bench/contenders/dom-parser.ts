// The browser's own parser. This module needs a window.

import { asText, useLinks } from '../jobs.js';

function parse(page) {
  return new DOMParser().parseFromString(asText(page), 'text/html');
}

export function links(page) {
  const found = Array.from(parse(page).querySelectorAll('a[href]'), (anchor) => ({
    href: anchor.getAttribute('href'),
    text: anchor.textContent.replace(/\s+/g, ' ').trim(),
  }));
  return useLinks(found);
}

export function tree(page) {
  return parse(page).childNodes.length;
}
