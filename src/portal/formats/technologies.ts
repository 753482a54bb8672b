import { technologyName, type Technology } from '#shared/technology-match.ts';
import { wordsOf } from '#shared/words.ts';
import { UNDATED, type EntryDraft, type LinkDraft } from './format.ts';

/** Links a vulnerability to the products that it affects, and to their vendors. */
export function technologyLinks(affected: Technology[]): LinkDraft[] {
  return withVendors(affected).map((technology) => linkTo(technology, 'affects'));
}

/** One entry for each vendor and product, whichever way each mention spells it. */
export function technologyEntries(affected: Technology[]): EntryDraft[] {
  const spellings = Map.groupBy(withVendors(affected), identityOf);
  return [...spellings].flatMap(([identity, mentions]): EntryDraft[] => {
    const technology = commonestSpelling(mentions);
    if (!technology) return [];
    const { vendor, product } = technology;
    const fields = { name: technologyName(technology), vendor, product: product ?? undefined };
    const links = product ? [linkTo({ vendor, product: null }, 'parent')] : [];
    return [
      { collection: 'technologies', identity, date: UNDATED, fields, links, isSupporting: true },
    ];
  });
}

function commonestSpelling(mentions: Technology[]): Technology | undefined {
  const groups = [...Map.groupBy(mentions, technologyName)];
  const [commonest] = groups.toSorted(
    ([firstName, first], [secondName, second]) =>
      second.length - first.length || (firstName < secondName ? -1 : 1),
  );
  return commonest?.[1][0];
}

function withVendors(affected: Technology[]): Technology[] {
  return affected.flatMap(({ vendor, product }) => {
    const vendorAlone = { vendor, product: null };
    const isDistinct = identityOf({ vendor, product }) !== identityOf(vendorAlone);
    return isDistinct ? [vendorAlone, { vendor, product }] : [vendorAlone];
  });
}

function linkTo(technology: Technology, kind: LinkDraft['kind']): LinkDraft {
  return { collection: 'technologies', identity: identityOf(technology), kind };
}

function identityOf(technology: Technology): string {
  return wordsOf(technologyName(technology)).join(' ');
}
