import '../kernel/use-whole.js';

export { extractMetadata } from './metadata/metadata.js';
export type { Metadata, MetadataLink } from './metadata/types.js';
export { extractMarkdown, extractText } from './prose.js';
