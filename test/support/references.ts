// References and bases on both sides of every rule of the shortcut in plain-references.ts.

import * as fc from 'fast-check';

const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
const piece = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom('/', '/', 'a', 'b.c', '?', '#', '.', '../', './', '1') },
  { weight: 1, arbitrary: fc.constantFrom(...ASCII) },
  { weight: 1, arbitrary: fc.constantFrom('%2e', '%2E', '%', '%41', 'é', ':', '//', '..', "'") },
);
const start = fc.constantFrom(
  ...[
    '',
    '',
    '',
    '/',
    '../',
    '//',
    '//a',
    'http://',
    'https://',
    'https://a.test',
    'https:',
    'HTTP:',
  ],
  ...['http://xn--', 'http://a.xn--', 'http://a.0x', 'http://1.', 'http://-', 'http://a:80'],
  ...['mailto:', 'file:', 'file://', 'app:', 'app://'],
);

export const reference = fc
  .tuple(start, fc.array(piece, { maxLength: 6 }))
  .map(([first, rest]) => first + rest.join(''));

export const BASES = [
  'https://a.test/',
  'https://a.test/d/e/page?q=/x#f/g?',
  'http://user:p%2F@a.test:8080/d//#',
  'http://[::1]//d/',
  'http://a.test/d?#f',
  'https://a.test/d#?/',
  'file:///C:/d/page',
  'app://host/d/page',
  'about:blank',
];
