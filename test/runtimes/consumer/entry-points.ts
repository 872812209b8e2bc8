// The entry points that every runtime is tested with. An observer uses those parts of its entry
// point that depend on the runtime, and returns plain data, which must be the same as in Node.

import { observe as content } from './observers/content.js';
import { observe as events } from './observers/events.js';
import { observe as hast } from './observers/hast.js';
import { observe as index } from './observers/index.js';
import { observe as page } from './observers/page.js';
import { observe as parseErrors } from './observers/parse-errors.js';
import { observe as rewriter } from './observers/rewriter.js';
import { observe as tree } from './observers/tree.js';

export const OBSERVERS = {
  index,
  page,
  events,
  tree,
  content,
  rewriter,
  hast,
  'parse-errors': parseErrors,
};

/** `web` has the classes that inputs are made with, since jsdom hides those globals. */
export async function observeAll(web = globalThis) {
  const observed = {};
  for (const [name, observe] of Object.entries(OBSERVERS)) observed[name] = await observe(web);
  return observed;
}
