import type { Command, Usage } from '../command.js';
import { links } from './links.js';
import { markdown } from './markdown.js';
import { metadata } from './metadata.js';
import { select } from './select.js';
import { text } from './text.js';
import { tokens } from './tokens.js';
import { urls } from './urls.js';

/** It takes a site as a whole, and its code is in ../check/. */
export const check: Usage = {
  summary: 'the broken links of a site, given as one folder or address',
  flags: ['clean-urls', 'external', 'ignore', 'markup', 'max-pages'],
};

/** In the order of `--help`. */
export const COMMANDS: Readonly<Record<string, Command | Usage>> = {
  check,
  links,
  urls,
  select,
  tokens,
  text,
  markdown,
  metadata,
};
