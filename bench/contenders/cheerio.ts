import { load } from 'cheerio';
import { asText } from '../jobs.js';

export function cheerio(page) {
  return load(asText(page), { scriptingEnabled: false })('a[href]').length;
}
