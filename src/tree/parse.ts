import type { Document } from 'domhandler';
import { Name } from '../../assembly/names.js';
import { resolveOptions, type Settings } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { Input, Options } from '../input/types.js';
import { Builder } from './builder.js';
import { isInForeignContent, processBatch, stopParsing } from './dispatcher.js';
import { enterContext } from './fragment.js';
import { initial } from './modes/before-head.js';

/** The tree that a browser builds for a whole document. */
export function parse(input: Input, options?: Options): Document {
  const settings = resolveOptions(options);
  if (settings.contextName !== '') {
    throw new TypeError(
      'A whole document has no context. Use parseFragment for the content of an element.',
    );
  }
  return build(input, settings);
}

/** The content of the element `context`. The default is 'template', which may hold anything. */
export function parseFragment(input: Input, options?: Options): Document {
  const settings = resolveOptions(options);
  if (settings.contextName !== '') return build(input, settings);
  return build(input, { ...settings, context: Name.Template, contextName: 'template' });
}

function build(input: Input, settings: Settings): Document {
  const reader = Reader.ofWhole(input, settings, {
    allowsCdata: () => isInForeignContent(builder),
  });
  const length = typeof input === 'string' ? input.length : input.byteLength;
  const builder: Builder = new Builder(reader.scanner, initial, settings.scripting, length);
  if (settings.contextName !== '') enterContext(builder, settings);
  try {
    while (reader.advance()) processBatch(builder);
  } finally {
    // After a refusal, the kernel would otherwise keep the half-built tree alive.
    reader.scanner.release();
  }
  stopParsing(builder);
  return builder.document;
}
