import { createRequire } from 'node:module';
import { Document } from 'domhandler';
import * as imported from 'taglex';
import { parse } from 'taglex/tree';

const load = createRequire(import.meta.url);
const required = load('taglex');

function refusalOf({ tokenize }) {
  try {
    tokenize(new Uint8Array(1), { encoding: 'no such encoding' });
  } catch (error) {
    return error;
  }
}

console.log(
  JSON.stringify({
    importedErrorIsRequiredClass: refusalOf(imported) instanceof required.TaglexError,
    requiredErrorIsImportedClass: refusalOf(required) instanceof imported.TaglexError,
    importedNodeIsImportedClass: parse('') instanceof Document,
    requiredNodeIsRequiredClass:
      load('taglex/tree').parse('') instanceof load('domhandler').Document,
  }),
);
