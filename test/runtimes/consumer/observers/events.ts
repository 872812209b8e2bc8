import { Parser, parseStream } from 'taglex/events';
import { bytesOf, SURROGATES } from '../inputs.js';

export async function observe(web) {
  const calls = [];
  const handlers = {
    onopentag: (name, attributes) => calls.push([name, attributes]),
    onclosetag: (name, isImplied) => calls.push([name, isImplied]),
    ontext: (data) => calls.push(data),
  };
  new Parser(handlers).end(`<table><input type=hidden><td><b id=é><p>x</b>y${SURROGATES}`);
  await parseStream(new web.Response(bytesOf('<meta charset=koi8-r><p>\xcd<p>b')), handlers);
  // So deep that the kernel's memory grows.
  let depth = 0;
  new Parser({ onopentag: () => depth++ }).end('<div>'.repeat(50_000));
  return { calls, depth };
}
