// Keeps a page's links from reaching into the network on which the check runs.

import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Says of an IP address that it must not be requested. */
export type Barrier = (address: string) => boolean;

export class Barred extends Error {}

/** Loopback, private, link-local, and all else that is not the open Internet. */
export const isPrivate: Barrier = (address) => ipaddr.process(address).range() !== 'unicast';

function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

/** A name that does not resolve is not private. */
export async function isOnPrivateHost(url: URL): Promise<boolean> {
  const found = await lookup(hostOf(url), { all: true }).catch(() => []);
  return found.some(({ address }) => isPrivate(address));
}

/**
 * The `lookup` for a request. It judges the very addresses that the socket will use, so a name cannot
 * answer one way to the test and another to the request. Node looks up no address that a URL spells out.
 */
export function guardedLookup(url: URL, isBarred: Barrier): LookupFunction {
  if (isIP(hostOf(url)) !== 0 && isBarred(hostOf(url))) throw new Barred();
  return (hostname, options, callback) => {
    lookup(hostname, { ...options, all: true }).then(
      (found) => {
        if (found.some(({ address }) => isBarred(address))) callback(new Barred(), []);
        else if (options.all) callback(null, found);
        else callback(null, found[0].address, found[0].family);
      },
      (error) => callback(error, []),
    );
  };
}
