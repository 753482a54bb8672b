const LINK_START = /^watchfloor:\/*/i;

export function isAppLink(text: string): boolean {
  return LINK_START.test(text);
}

/** `watchfloor://catalogs/threatactors?q=x` leads to the route `/catalogs/threatactors?q=x`. */
export function routeOfLink(link: string): string {
  return `/${link.replace(LINK_START, '').replace(/^[\\/]+/, '')}`;
}
