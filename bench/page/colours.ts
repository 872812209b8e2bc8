/** The classes of the source view. The first is for what belongs to no token. */
export const COLOURS = [
  'dropped',
  'text',
  'tag',
  'attribute',
  'value',
  'verbatim',
  'comment',
  'declaration',
] as const;

export type Colour = (typeof COLOURS)[number];
