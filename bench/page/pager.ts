import { find } from './elements.js';

/** Shows one page at a time in `panel`, since laying out megabytes would block the thread. */
export function paginate(
  panel: HTMLElement,
  pageCount: number,
  renderPage: (page: number) => void,
): void {
  const pager = find(panel, '.pager');
  const [previous, next] = pager.querySelectorAll('button');
  const position = find(pager, 'span');
  const show = (page: number): void => {
    position.textContent = `${page + 1} of ${pageCount}`;
    previous.disabled = page === 0;
    next.disabled = page === pageCount - 1;
    previous.onclick = () => show(page - 1);
    next.onclick = () => show(page + 1);
    renderPage(page);
    find(panel, '.scroller').scrollTo(0, 0);
  };
  pager.hidden = pageCount <= 1;
  show(0);
}
