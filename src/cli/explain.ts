import { getSystemErrorMap } from 'node:util';

/** Why an input could not be read, in words for the user. */
export function explain(thrown: unknown, limits: { readonly timeoutSeconds: number }): string {
  const error = thrown as NodeJS.ErrnoException;
  if (error.name === 'TimeoutError') {
    return `Timed out after ${limits.timeoutSeconds} s. --timeout sets the limit.`;
  }
  // `fetch` says only that it failed, and keeps the reason in the cause.
  if (error.cause instanceof Error) return `${error.message}: ${explain(error.cause, limits)}`;
  if (error instanceof AggregateError) return explain(error.errors[0], limits);
  // zlib has numbers of its own, which are not the system's.
  if (/^(?:Z_|ERR__ERROR_)/.test(error.code ?? '')) return 'the reply cannot be decompressed';
  if (error.message === 'aborted') return 'the reply was cut short';
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}
