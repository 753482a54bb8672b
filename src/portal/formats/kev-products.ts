import { splitProducts, type Technology } from '#shared/technology-match.ts';

const NO_PARTICULAR_PRODUCT = /\bmultiple\b/i;
const END_OF_PRODUCT_LIST = /,? (?:contains?|which|allows?|are|is|ha(?:s|ve))\b/;
/** Lower-case words that trail a name, as in "Web Manager appliances". */
const TRAILING_NOUNS = /(?: (?!for\b)[a-z-]+){1,20}$/;
const LONGEST_NAME_IN_WORDS = 6;

/**
 * The products of a KEV entry. Where it says "Multiple Products", its description usually opens
 * by listing them: "Fortinet FortiOS, FortiPAM, and FortiWeb contain ...".
 */
export function affectedProducts(vendor: string, product: string, description = ''): Technology[] {
  const products = NO_PARTICULAR_PRODUCT.test(product)
    ? productsInDescription(vendor, description)
    : splitProducts(product);
  if (products.length === 0) return [{ vendor, product: null }];
  return products.map((name) => ({ vendor, product: name }));
}

function productsInDescription(vendor: string, description: string): string[] {
  const [opening = '', rest] = description.split(END_OF_PRODUCT_LIST, 2);
  const vendorAt = opening.indexOf(`${vendor} `);
  if (rest === undefined || vendorAt < 0 || NO_PARTICULAR_PRODUCT.test(opening)) return [];
  return splitProducts(opening.slice(vendorAt + vendor.length))
    .filter((name) => /^\S*[A-Z\d]/.test(name))
    .map((name) => name.replace(TRAILING_NOUNS, ''))
    .filter((name) => name.split(' ').length <= LONGEST_NAME_IN_WORDS);
}
