/** Shows one page at a time in `panel`, since laying out megabytes would block the thread. */
export function paginate(panel, pageCount, renderPage) {
  const pager = panel.querySelector('.pager');
  const [previous, position, next] = pager.children;
  const show = (page) => {
    position.textContent = `${page + 1} of ${pageCount}`;
    previous.disabled = page === 0;
    next.disabled = page === pageCount - 1;
    previous.onclick = () => show(page - 1);
    next.onclick = () => show(page + 1);
    renderPage(page);
    panel.querySelector('.scroller').scrollTo(0, 0);
  };
  pager.hidden = pageCount <= 1;
  show(0);
}
