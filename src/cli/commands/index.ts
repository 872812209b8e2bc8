import type { Command } from '../command.js';
import { links } from './links.js';
import { markdown } from './markdown.js';
import { metadata } from './metadata.js';
import { select } from './select.js';
import { text } from './text.js';
import { tokens } from './tokens.js';
import { urls } from './urls.js';

/** In the order of `--help`. */
export const COMMANDS: Readonly<Record<string, Command>> = {
  links,
  urls,
  select,
  tokens,
  text,
  markdown,
  metadata,
};
