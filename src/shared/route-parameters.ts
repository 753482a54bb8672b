/** A route with a query. Parameters that are absent, empty or 0 are left out. */
export function withParameters(
  route: string,
  parameters: Record<string, string | number | null | undefined>,
): string {
  const pairs = Object.entries(parameters).flatMap(([name, value]) =>
    value ? [`${name}=${encodeURIComponent(String(value).toWellFormed())}`] : [],
  );
  return pairs.length > 0 ? `${route}?${pairs.join('&')}` : route;
}
