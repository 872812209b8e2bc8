/** The classes of the source view. A span's colour is an index into this list. */
export const COLOURS = ['text', 'tag', 'attribute', 'value', 'verbatim', 'comment', 'declaration'];
