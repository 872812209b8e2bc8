import type { Command } from '../command.js';
import { links } from './links.js';
import { select } from './select.js';
import { tokens } from './tokens.js';
import { urls } from './urls.js';

/** In the order of `--help`. */
export const COMMANDS: Readonly<Record<string, Command>> = { links, urls, select, tokens };
