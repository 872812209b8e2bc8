import type { Root } from 'hast';
import type { Plugin } from 'unified';
import { fromHtml } from './from-html.js';
import type { HastOptions } from './options.js';

/** A unified plugin that takes the place of rehype-parse. */
export const rehypeParse: Plugin<[(HastOptions | null | undefined)?], string, Root> = function (
  options,
) {
  const settings = { ...this.data('settings'), ...options };
  this.parser = (document) => fromHtml(document, settings);
};
