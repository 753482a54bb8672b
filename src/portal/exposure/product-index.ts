import type { Product } from '#shared/api/assets.ts';
import type { Technology } from '#shared/technology-match.ts';
import { squash, unique } from '#shared/words.ts';

/** A banner that names one of these says nothing about which of its many parts are reachable. */
const OPERATING_SYSTEM = /^(?:windows|(?:linux )?kernel|macos|android|ubuntu|debian)\b/i;
/** Every vendor has one of these, so it matches only together with the vendor's name. */
const GENERIC =
  /^(?:(?:web|http|mail|ftp|vpn|proxy|print|application)?(?:server|gateway)?|core|router|firewall)$/;

/** Finds what is known about a scanned product. Names must agree whole: a part would match too much. */
export class ProductIndex<Item extends { affected: Technology[] }> {
  readonly #items = new Map<string, Item[]>();

  constructor(items: Item[]) {
    for (const item of items) {
      for (const key of unique(item.affected.flatMap(keysOfAffected))) {
        const same = this.#items.get(key) ?? [];
        same.push(item);
        this.#items.set(key, same);
      }
    }
  }

  affecting({ name, cpe }: Product): Item[] {
    const [, , vendor, product] = cpe?.split(':') ?? [];
    const names = product ? [name, `${vendor} ${product}`] : [name];
    return unique(names.flatMap(spellingsOf).flatMap((key) => this.#items.get(key) ?? []));
  }
}

function keysOfAffected({ vendor, product }: Technology): string[] {
  if (!product || OPERATING_SYSTEM.test(product)) return [];
  const alone = spellingsOf(product).filter((key) => !GENERIC.test(key));
  const withVendor = alone.map((key) => squash(vendor) + key);
  return [...alone, ...withVendor, squash(`${vendor} ${product}`)];
}

/** "Confluence Server" is also "Confluence", and "Internet Information Services (IIS)" also "IIS". */
function spellingsOf(name: string): string[] {
  const [, plain = name, short = ''] = /^(.*?)(?<!\s)\s*\(([A-Z]{3,})\)$/.exec(name) ?? [];
  const withoutRole = plain.replace(
    /[ _](?:server|core|data[ _]center|smtpd|httpd|sshd|ftpd)$/i,
    '',
  );
  return unique([plain, withoutRole, short].map(squash)).filter(Boolean);
}
