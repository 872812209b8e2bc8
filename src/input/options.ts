import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import { quote, requireString, TaglexError, wrongArgument } from '../errors.js';
import { nameFromText } from '../kernel/names.js';
import type { ScanSettings } from '../kernel/scanner.js';
import { isXml, parseContentType } from './content-type.js';
import { encodingFromLabel } from './decoder.js';
import type { Options, Warning } from './types.js';

export interface Settings extends ScanSettings {
  readonly contentType: string | undefined;
  readonly encoding: string | undefined;
  readonly headerEncoding: string | undefined;
  readonly defaultEncoding: string;
  readonly onWarning: ((warning: Warning) => void) | undefined;
}

const MEBIBYTE = 1024 * 1024;
/** V8's strings end just short of 512 Mi units, and a token's source must fit in one. */
const HIGHEST_MAX_TOKEN_SIZE = 500 * MEBIBYTE;
/** V8 ends the process if an array grows much past this. */
const HIGHEST_MAX_ITEMS = 100_000_000;

export const DEFAULT_SETTINGS: Settings = {
  context: Name.Unknown,
  contextNamespace: Namespace.Html,
  scripting: false,
  maxTokenSize: 128 * MEBIBYTE,
  maxItems: 4_000_000,
  isXhtml: false,
  contextName: '',
  contentType: undefined,
  encoding: undefined,
  headerEncoding: undefined,
  defaultEncoding: 'utf-8',
  onWarning: undefined,
};

export function resolveOptions(options: Options | undefined): Settings {
  if (options === undefined) return DEFAULT_SETTINGS;
  if (typeof options !== 'object' || options === null) {
    throw wrongArgument('the options', 'an object', options);
  }
  const { scripting = false, maxTokenSize = DEFAULT_SETTINGS.maxTokenSize, onWarning } = options;
  if (typeof scripting !== 'boolean') throw wrongArgument('scripting', 'a boolean', scripting);
  if (typeof maxTokenSize !== 'number' || !(maxTokenSize >= 1)) {
    throw wrongArgument('maxTokenSize', 'a positive number of bytes', maxTokenSize);
  }
  const { maxItems = DEFAULT_SETTINGS.maxItems } = options;
  if (typeof maxItems !== 'number' || !(maxItems >= 1)) {
    throw wrongArgument('maxItems', 'a positive number', maxItems);
  }
  if (onWarning !== undefined && typeof onWarning !== 'function') {
    throw wrongArgument('onWarning', 'a function', onWarning);
  }
  const [contextNamespace, contextName] = resolveContext(options.context);
  const settings = {
    context: contextName === '' ? Name.Unknown : nameFromText(contextName),
    contextNamespace,
    scripting,
    maxTokenSize: Math.floor(Math.min(maxTokenSize, HIGHEST_MAX_TOKEN_SIZE)),
    maxItems: Math.floor(Math.min(maxItems, HIGHEST_MAX_ITEMS)),
    isXhtml: false,
    contextName,
    contentType: undefined,
    encoding: resolveEncoding('encoding', options.encoding),
    headerEncoding: undefined,
    defaultEncoding:
      resolveEncoding('defaultEncoding', options.defaultEncoding) ??
      DEFAULT_SETTINGS.defaultEncoding,
    onWarning,
  };
  const { contentType } = options;
  // `headers.get` gives null for a header that is missing.
  if (contentType === undefined || contentType === null) return settings;
  return withContentType(settings, requireString('contentType', contentType));
}

export function withContentType(settings: Settings, contentType: string): Settings {
  const { essence, charset } = parseContentType(contentType);
  const isXhtml = settings.isXhtml || isXml(essence);
  return {
    ...settings,
    isXhtml,
    contentType,
    headerEncoding: charset === undefined ? undefined : encodingFromLabel(charset),
    // XML that declares nothing is UTF-8.
    defaultEncoding: isXhtml ? 'utf-8' : settings.defaultEncoding,
  };
}

function resolveContext(context: string | undefined): [Namespace, string] {
  if (context === undefined) return [Namespace.Html, ''];
  const parts = /^(?:(svg|math) )?([a-z][^\s/>]*)$/.exec(
    requireString('context', context).toLowerCase(),
  );
  if (parts === null) {
    throw new TypeError(
      `Expected context to name an element, such as 'td' or 'svg text', but got ${quote(context)}`,
    );
  }
  const [, root = parts[2], name] = parts;
  if (root === 'svg') return [Namespace.Svg, name];
  return [root === 'math' ? Namespace.MathMl : Namespace.Html, name];
}

function resolveEncoding(option: string, label: string | undefined): string | undefined {
  if (label === undefined) return undefined;
  const encoding = encodingFromLabel(requireString(option, label));
  if (encoding !== undefined) return encoding;
  throw new TaglexError(
    'unknown-encoding',
    `Unknown ${option} ${quote(label)}. Use a label of the Encoding Standard, such as "windows-1252".`,
  );
}

const SCRIPTING_SETTINGS: Settings = { ...DEFAULT_SETTINGS, scripting: true };

/** For what writes HTML for a browser, where `scripting` is on by default. */
export function resolveWithScripting(options: Options | undefined): Settings {
  if (options === undefined) return SCRIPTING_SETTINGS;
  return { ...resolveOptions(options), scripting: options.scripting ?? true };
}
