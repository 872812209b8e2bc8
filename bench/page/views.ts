// What the page can show of its input.

import type { JobName } from '../jobs.js';

export interface View {
  title: string;
  about: string;
  /** The call that gives this result in a program. */
  code: string;
  /** The same for the main content, if the view offers that choice. */
  codeForMain?: string;
  /** The job of the benchmark that does the same work. */
  job: JobName;
  /** A view without this is a text. */
  table?: {
    noun: string;
    headings: string[];
    queryLabel: string;
    firstQuery: string;
  };
}

function callOf(name: string, entry: string, use = '(html)'): string {
  return `import { ${name} } from '${entry}';\n${name}${use};`;
}

const CATALOGUE = {
  links: {
    title: 'Links',
    about: 'What a visitor can follow. Nothing in a comment or a script counts.',
    code: callOf('extractLinks', 'taglex', '(html, { baseUrl })'),
    job: 'links',
    table: { noun: 'link', headings: ['Label', 'Address'], queryLabel: 'Filter', firstQuery: '' },
  },
  urls: {
    title: 'URLs',
    about: 'Every address in the page: images, scripts, styles and forms as well as links.',
    code: callOf('extractUrls', 'taglex', '(html, { baseUrl })'),
    job: 'urls',
    table: { noun: 'URL', headings: ['Found in', 'Address'], queryLabel: 'Filter', firstQuery: '' },
  },
  text: {
    title: 'Text',
    about: 'What a reader sees, in the lines that a browser would make.',
    code: callOf('extractText', 'taglex/content'),
    codeForMain: callOf('extractText', 'taglex/content', '(html, { main: true })'),
    job: 'text',
  },
  markdown: {
    title: 'Markdown',
    about: 'The visible content as Markdown source, with its headings, lists, tables and links.',
    code: callOf('extractMarkdown', 'taglex/content', '(html, { baseUrl })'),
    codeForMain: callOf('extractMarkdown', 'taglex/content', '(html, { baseUrl, main: true })'),
    job: 'markdown',
  },
  metadata: {
    title: 'Metadata',
    about: 'What the page says about itself: its title, meta and link tags, and JSON-LD.',
    code: callOf('extractMetadata', 'taglex/content', '(html, { baseUrl })'),
    job: 'metadata',
  },
  selector: {
    title: 'Selector',
    about: 'The elements that match a CSS selector, in the tree that a browser would build.',
    code: callOf('parsePage', 'taglex/page', '(html).querySelectorAll(selector)'),
    job: 'selectors',
    table: {
      noun: 'element',
      headings: ['Element', 'Its text begins'],
      queryLabel: 'CSS selector',
      firstQuery: 'h1, p, a[href]',
    },
  },
} satisfies Record<string, View>;

export type ViewName = keyof typeof CATALOGUE;
export const VIEWS: Record<ViewName, View> = CATALOGUE;
