import '../kernel/use-whole.js';

export { extractMetadata } from './metadata/metadata.js';
export type { Metadata, MetadataLink } from './metadata/types.js';
export type { MarkdownOptions, TextOptions } from './options.js';
export { extractMarkdown, extractText } from './prose.js';
