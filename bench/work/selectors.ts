export const ONE_SELECTOR = 'a[href]';
export const ITEM_SELECTOR = 'li, tr';

export const FIVE_SELECTORS = [
  'a[href]',
  'article p',
  'div.content > h2',
  'meta[property^="og:"]',
  'ul li:first-child a',
];

/** Only of the kinds that lol-html supports too. */
export const TWENTY_SELECTORS = [
  ...FIVE_SELECTORS,
  'title',
  'h1',
  '#content',
  '.title',
  'img[src]',
  'img:not([alt])',
  'script[src]',
  'link[rel="stylesheet"]',
  'a[href^="http"]',
  'a[href$=".pdf"]',
  'form input[type="hidden"]',
  'table td:nth-child(2)',
  'nav a',
  'p > strong',
  'div[class*="footer"] span',
];
