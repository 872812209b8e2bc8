import { load } from 'cheerio';
import { parse } from 'taglex/tree';

export function tree(page) {
  return parse(page).children.length;
}

export function cheerio(page) {
  return load(parse(page), { scriptingEnabled: false })('a[href]').length;
}
