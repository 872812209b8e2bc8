import { byId, showProblem } from './elements.js';

const ADVICE =
  'Give a whole URL, such as https://example.com/ or http://localhost:3000/. Until then, links stay as they are written.';

/** The page's address. A wrong one is explained beside its field, and counts as none. */
export class AddressField {
  baseUrl: string | undefined;

  constructor(onChange: () => void) {
    const field = byId<HTMLInputElement>('address');
    field.oninput = () => {
      const address = field.value.trim();
      // `localhost:3000` is a URL too, with the scheme `localhost`, but nothing resolves against it.
      this.baseUrl = URL.canParse('page', address) ? address : undefined;
      showProblem(field, address === '' || this.baseUrl !== undefined ? '' : ADVICE);
      onChange();
    };
  }
}
