import assert from 'node:assert/strict';
import { fromHtml } from 'taglex/hast';
import { checkHast } from '../support/hast-oracle.js';

export function check({ bytes, text, scripting }) {
  assert.deepEqual(fromHtml(bytes, { scripting }), fromHtml(text, { scripting }));
  checkHast(text);
}
