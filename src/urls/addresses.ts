// Resolves the references of a page, each against the base of the document in which it stands.

import { createResolver, type Resolver } from '../links/resolve.js';
import { UrlBudget } from '../links/url-limits.js';
import type { Scope } from './scope.js';
import { isBlank } from './syntax.js';
import type { UrlReference } from './types.js';

const SRCDOC_ADDRESS = 'about:srcdoc';

export class Addresses {
  private readonly address: string;
  private readonly pageResolver: Resolver;
  private readonly getEncoding: () => string;
  /** One for all nested documents, or each would bring a new allowance. */
  private readonly budget = new UrlBudget();
  /** By depth, the last nested scope that was asked about. References come in document order. */
  private readonly nested: { scope: Scope; resolver: Resolver }[] = [];

  constructor(address: string, pageResolver: Resolver, getEncoding: () => string) {
    this.address = address;
    this.pageResolver = pageResolver;
    this.getEncoding = getEncoding;
  }

  withUrl(reference: UrlReference, scope: Scope): UrlReference {
    const { value, tag, attribute, rel, start, valueStart, valueEnd } = reference;
    const url = this.resolve(reference, scope);
    return { value, tag, attribute, rel, start, valueStart, valueEnd, url };
  }

  private resolve({ value, tag, attribute }: UrlReference, scope: Scope): string | null {
    if ((attribute === 'action' || attribute === 'formaction') && isBlank(value))
      return scope.host === undefined ? this.address : SRCDOC_ADDRESS;
    const isBase = tag === 'base' && attribute === 'href';
    return (isBase ? this.create(scope, undefined) : this.resolverOf(scope))(value);
  }

  private resolverOf(scope: Scope): Resolver {
    if (scope.host === undefined) return this.pageResolver;
    const { nested } = this;
    if (nested[scope.depth]?.scope !== scope)
      nested[scope.depth] = { scope, resolver: this.create(scope, scope.document.baseHref) };
    return nested[scope.depth].resolver;
  }

  /** A `srcdoc` is in UTF-8, and falls back on the base of the document around it. */
  private create({ host }: Scope, baseHref: string | undefined): Resolver {
    if (host === undefined)
      return createResolver(this.address, baseHref, this.getEncoding, this.budget);
    const fallback = this.resolverOf(host.scope)('') ?? SRCDOC_ADDRESS;
    return createResolver(fallback, baseHref, () => 'utf-8', this.budget);
  }
}
