import { indexOfPhrase, wordsOf } from './words.ts';

/** A vendor, or one of its products. */
export interface Technology {
  vendor: string;
  product: string | null;
}

/** After these words comes a platform, not the product: "Receiver for Windows" is not Windows. */
const PLATFORM_WORDS = new Set(['for', 'on']);

export function technologyName({ vendor, product }: Technology): string {
  if (!product) return vendor;
  return indexOfPhrase(wordsOf(product), wordsOf(vendor)) === 0 ? product : `${vendor} ${product}`;
}

/** Splits "iOS, iPadOS, and macOS" into its three products. */
export function splitProducts(list: string): string[] {
  const products = list.split(/(?:,\s+(?:and\s+)?|(?<!\s)\s+and\s+)(?![^(]{0,200}\))/);
  return products.map((product) => product.trim()).filter(Boolean);
}

/**
 * Tests whether what an analyst typed covers a technology. "Fortinet" covers all of that vendor,
 * "FortiOS" that product from any vendor, and "Cisco IOS" that product from Cisco alone.
 * Only whole words match.
 */
export function technologyMatcher(typed: string): (technology: Technology) => boolean {
  const typedWords = nameWords(typed);
  const listed = splitProducts(typed).map(nameWords);

  return ({ vendor, product }) => {
    const vendorWords = nameWords(vendor);
    if (isSameVendor(typedWords, vendorWords)) return true;
    const productWords = nameWords(product ?? '');
    const wanted = withoutVendor(typedWords, vendorWords);
    // Lists are stored split, so "Backup and Replication" is two products of exactly those names.
    const isListed = (part: string[]): boolean =>
      withoutVendor(part, vendorWords).join(' ') === productWords.join(' ');
    return (
      namesProduct(productWords, typedWords) ||
      namesProduct(productWords, wanted) ||
      (product !== null && listed.length > 1 && listed.some(isListed))
    );
  };
}

function nameWords(name: string): string[] {
  return wordsOf(name).filter((word) => word !== 'and');
}

/** Drops as much of the vendor's name as the words start with. */
function withoutVendor(words: string[], vendor: string[]): string[] {
  const firstOther = words.findIndex((word, at) => word !== vendor[at]);
  return firstOther < 0 ? [] : words.slice(firstOther);
}

/** "Palo Alto" is enough for "Palo Alto Networks", and "DLink" for "D-Link". */
function isSameVendor(typed: string[], vendor: string[]): boolean {
  if (typed.length === 0) return false;
  return typed.join('') === vendor.join('') || indexOfPhrase(vendor, typed) === 0;
}

function namesProduct(product: string[], wanted: string[]): boolean {
  // "Log4j" covers "Log4j2".
  const unversioned = product.map((word) => word.replace(/(?<=\D)\d+$/, ''));
  const at = Math.max(indexOfPhrase(product, wanted), indexOfPhrase(unversioned, wanted));
  return at >= 0 && !PLATFORM_WORDS.has(product[at - 1] ?? '');
}
