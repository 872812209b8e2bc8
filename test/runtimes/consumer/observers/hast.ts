import rehypeParse, { fromHtml } from 'taglex/hast';
import { bytesOf, SURROGATES } from '../inputs.js';

export function observe() {
  return {
    document: fromHtml(`<p class="a b" hidden>\n${SURROGATES}<svg viewbox=1>`),
    fragment: fromHtml(bytesOf('<td colspan=2>\xcd'), { encoding: 'koi8-r', fragment: true }),
    // Compiled to CommonJS by Node's rules, a default import is all of the exports.
    plugin: typeof (rehypeParse.default ?? rehypeParse),
  };
}
