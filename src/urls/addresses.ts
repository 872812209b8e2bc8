// Resolves the references of a page, each against the base of the document in which it stands.

import { createResolver, type Resolver } from '../resolve/resolve.js';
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
  /** The offset in the page of that `base`. */
  readonly start: number;
}

/** A browser requests these as it meets them, and so knows no `base` that comes later. */
function isFetchedAtOnce({ tag, attribute, rel }: UrlReference): boolean {
  if (attribute !== 'src' && attribute !== 'href') return FETCHING_ATTRIBUTE.test(attribute);
  return tag === 'link' ? FETCHING_REL.test(rel) : FETCHING_TAG.test(tag);
}

export class Addresses {
  private readonly address: string;
  /** By depth, those of the last document that was asked about. References come in order. */
  private readonly bases: Bases[];

  constructor(page: Scope, address: string) {
    this.address = address;
    this.bases = [basesBy(page, (href) => page.document.resolverWith(href) as Resolver)];
  }

  resolve({
    reference,
    scope,
    isPlain,
  }: {
    reference: UrlReference;
    scope: Scope;
    isPlain: boolean;
  }): string | null {
    const { value, tag, attribute, start } = reference;
    if ((attribute === 'action' || attribute === 'formaction') && isBlank(value))
      return scope.host === undefined ? this.address : SRCDOC_ADDRESS;
    const bases = this.basesOf(scope);
    const isBase = tag === 'base' && attribute === 'href';
    const isEarly = start < bases.start && isFetchedAtOnce(reference);
    return (isBase || isEarly ? bases.fallback : bases.declared)(value, isPlain);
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
    const isEarly = host.startOf(0) < outer.start;
    const address = (isEarly ? outer.fallback : outer.declared)('') ?? SRCDOC_ADDRESS;
    const { budget } = scope.document;
    return basesBy(scope, (href) => createResolver(address, href, () => 'utf-8', budget));
  }
}

function basesBy(scope: Scope, create: (href: string | undefined) => Resolver): Bases {
  const base = scope.document.base();
  const fallback = create(undefined);
  if (base === undefined) return { scope, fallback, declared: fallback, start: 0 };
  return { scope, fallback, declared: create(base.href), start: scope.toPage(base.start) };
}
