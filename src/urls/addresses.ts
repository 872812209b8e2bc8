// Resolves the references of a page, each against the base of the document in which it stands.

import { createResolver, type Resolver } from '../links/resolve.js';
import { UrlBudget } from '../links/url-limits.js';
import type { Holder, Scope } from './scope.js';
import { isBlank } from './syntax.js';
import type { UrlReference } from './types.js';

const SRCDOC_ADDRESS = 'about:srcdoc';
const FETCHING_ATTRIBUTE = /^(?:|style|srcset|imagesrcset|poster)$/;
const FETCHING_TAG = /^(?:frame|iframe|image|img|script)$/;
const FETCHING_REL = /(?:^|\s)(?:stylesheet|preload|modulepreload|prefetch)(?:\s|$)/i;

/** The resolvers of one document, without and with its `base`. */
interface Bases {
  readonly scope: Scope;
  readonly fallback: Resolver;
  readonly declared: Resolver;
}

/** A browser requests these as it meets them, and so knows no `base` that comes later. */
function isFetchedAtOnce({ tag, attribute, rel }: UrlReference): boolean {
  if (attribute !== 'src' && attribute !== 'href') return FETCHING_ATTRIBUTE.test(attribute);
  return tag === 'link' ? FETCHING_REL.test(rel) : FETCHING_TAG.test(tag);
}

export class Addresses {
  private readonly address: string;
  /** One for all nested documents, or each would bring a new allowance. */
  private readonly budget = new UrlBudget();
  /** By depth, those of the last document that was asked about. References come in order. */
  private readonly bases: Bases[];

  /** `declared` is the resolver of the page, by its base. */
  constructor(page: Scope, address: string, declared: Resolver, getEncoding: () => string) {
    this.address = address;
    const hasBase = page.document.baseHref !== undefined;
    const fallback = hasBase
      ? createResolver(address, undefined, getEncoding, this.budget)
      : declared;
    this.bases = [{ scope: page, fallback, declared }];
  }

  withUrl(reference: UrlReference, scope: Scope): UrlReference {
    const { value, tag, attribute, rel, start, valueStart, valueEnd } = reference;
    const url = this.resolve(reference, scope);
    return { value, tag, attribute, rel, start, valueStart, valueEnd, url };
  }

  private resolve(reference: UrlReference, scope: Scope): string | null {
    const { value, tag, attribute, start } = reference;
    if ((attribute === 'action' || attribute === 'formaction') && isBlank(value))
      return scope.host === undefined ? this.address : SRCDOC_ADDRESS;
    const { fallback, declared } = this.basesOf(scope);
    const isBase = tag === 'base' && attribute === 'href';
    const isEarly = start < scope.baseStart && isFetchedAtOnce(reference);
    return (isBase || isEarly ? fallback : declared)(value);
  }

  private basesOf(scope: Scope): Bases {
    const { bases } = this;
    if (scope.host !== undefined && bases[scope.depth]?.scope !== scope)
      bases[scope.depth] = this.nestedBases(scope, scope.host);
    return bases[scope.depth];
  }

  /** A `srcdoc` is in UTF-8, and falls back on the base that the document around it has so far. */
  private nestedBases(scope: Scope, host: Holder): Bases {
    const outer = this.basesOf(host.scope);
    const isEarly = host.startOf(0) < host.scope.baseStart;
    const address = (isEarly ? outer.fallback : outer.declared)('') ?? SRCDOC_ADDRESS;
    const by = (baseHref: string | undefined): Resolver =>
      createResolver(address, baseHref, () => 'utf-8', this.budget);
    return { scope, fallback: by(undefined), declared: by(scope.document.baseHref) };
  }
}
