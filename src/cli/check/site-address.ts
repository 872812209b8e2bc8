// Where a folder is served. Without an origin from the user it gets a stand-in, which is never shown.

import { parseAddress } from '../../resolve/resolve.js';
import { WEB_ADDRESS } from '../pages.js';

/** No host has a name in `.invalid`. A link such as `//cdn.example/x` takes its scheme from here. */
const STAND_IN = 'https://folder.invalid';

/** The address of the site: that of a folder ends with a slash. Throws for a wrong command line. */
export function siteAddressOf(input: string, base: string | undefined): string {
  if (WEB_ADDRESS.test(input)) {
    if (base !== undefined) throw new Error('Expected --base only with a folder');
    // It is not quoted, since it may hold a password.
    if (!URL.canParse(input)) throw new Error('Expected a valid address after check');
    return new URL(input).href;
  }
  const isPath = base === undefined || /^\/(?![/\\])/.test(base);
  if (!isPath && !WEB_ADDRESS.test(base))
    throw new Error('Expected --base to be an http(s) address, or a path such as /docs/');
  const { origin, pathname } = new URL(
    parseAddress(isPath ? STAND_IN + (base ?? '/') : base) as string,
  );
  return origin + pathname.replace(/\/?$/, '/');
}

export function hasStandIn(url: string): boolean {
  return url.startsWith(`${STAND_IN}/`);
}

export function withoutStandIn(url: string): string {
  return hasStandIn(url) ? url.slice(STAND_IN.length) : url;
}
