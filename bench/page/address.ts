import { showProblem } from './elements.js';

const ADVICE =
  'Give a whole URL, such as https://example.com/ or http://localhost:3000/. Until then, links stay as they are written.';

/** The page's address. A wrong one is explained beside its field, and counts as none. */
export function checkAddress(field: HTMLInputElement): string | undefined {
  const address = field.value.trim();
  // `localhost:3000` is a URL too, with the scheme `localhost`, but nothing resolves against it.
  const isUsable = URL.canParse('page', address);
  showProblem(field, isUsable || address === '' ? '' : ADVICE);
  return isUsable ? address : undefined;
}
