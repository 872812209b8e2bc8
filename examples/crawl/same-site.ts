/** The distinct pages among `urls` that have the origin of `page`. */
export function pagesOfSameSite(urls: (string | null | undefined)[], page: string): string[] {
  const root = `${new URL(page).origin}/`;
  return [...new Set(urls.flatMap((url) => (url?.startsWith(root) ? url.split('#', 1) : [])))];
}
