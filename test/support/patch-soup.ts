// Markup with `<template for>`, whose content takes the place of a marker.

import * as fc from 'fast-check';

const PIECES = [
  ...['<?marker name="a">', '<?start name="b">', '<?start name="c">', '<?end>', '<?end>'],
  ...['<template for=a>', '<template for=b>', '<template for=c>', '</template>', '</template>'],
  ...['<template>', '<div>', '</div>', '<a href=1></a>', '<a href=2></a>', 'x', 'y'],
];

export const patchSoup = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 12, size: 'max' })
  .map((all) => `<body>${all.join('')}`);

/** A template inside another may reach the place that the outer one is written to. See docs/limits.md. */
export const MAY_REPLACE_ITSELF =
  /<template for(?:(?!<\/template>).|<template.*<\/template>)*<template for/;
