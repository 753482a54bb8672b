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
  const products = list.split(/(?:,\s+(?:and\s+)?|\s+and\s+)(?![^(]*\))/);
  return products.map((product) => product.trim()).filter(Boolean);
}

/**
 * Tests whether what an analyst typed covers a technology. "Fortinet" covers all of that vendor,
 * "FortiOS" that product from any vendor, and "Cisco IOS" that product from Cisco alone.
 * Only whole words match.
 */
export function technologyMatcher(typed: string): (technology: Technology) => boolean {
  const typedWords = wordsOf(typed);
  // Product lists are stored split, so "Backup and Replication" is found by its first part.
  const productWords = wordsOf(splitProducts(typed)[0] ?? '');

  return ({ vendor, product }) => {
    const vendorWords = wordsOf(vendor);
    if (isSameVendor(typedWords, vendorWords)) return true;
    const namesVendor = indexOfPhrase(productWords, vendorWords) === 0;
    const wanted = namesVendor ? productWords.slice(vendorWords.length) : productWords;
    return namesProduct(wordsOf(product ?? ''), wanted);
  };
}

/** "Palo Alto" is enough for "Palo Alto Networks", and "DLink" for "D-Link". */
function isSameVendor(typed: string[], vendor: string[]): boolean {
  if (typed.length === 0) return false;
  return typed.join('') === vendor.join('') || indexOfPhrase(vendor, typed) === 0;
}

function namesProduct(product: string[], wanted: string[]): boolean {
  const at = indexOfPhrase(product, wanted);
  return at >= 0 && !PLATFORM_WORDS.has(product[at - 1] ?? '');
}
