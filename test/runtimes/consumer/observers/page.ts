import { parsePage } from 'taglex/page';
import { bytesOf, SURROGATES } from '../inputs.js';

export function observe() {
  const page = parsePage(`<table><td class=a><b>é<p>x</b>y${SURROGATES}`);
  return {
    matches: page.querySelectorAll('tbody .\\61 > :nth-child(2n)').map((each) => each.outerHTML),
    text: parsePage(bytesOf('<p>\xcd<p>b'), { encoding: 'koi8-r' }).body.textContent,
  };
}
