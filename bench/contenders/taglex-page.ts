import { type Page, type PageElement, parsePage } from 'taglex/page';
import { queryJobs } from '../work/queries.js';

export const jobs = queryJobs<Page, PageElement>({
  parse: (html) => parsePage(html),
  all: (page, selector) => page.querySelectorAll(selector),
  firstIn: (element, selector) => element.querySelector(selector),
  attribute: (element, name) => element.getAttribute(name),
  text: (element) => element.textContent,
});
