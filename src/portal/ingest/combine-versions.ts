import { z } from 'zod';
import { strictestTlp, tlpSchema } from '#shared/api/basics.ts';
import { distinctBy, foldText } from '#shared/words.ts';
import type { Fields } from '../store/records.ts';

export interface VersionFields {
  fields: Fields;
  /** An analyst's edit replaces a list, and can clear a field. A source only ever adds. */
  isEdit: boolean;
}

const texts = z.array(z.string().nullish());

/** Combines an entry's versions, given highest precedence first. */
export function combineVersions(versions: VersionFields[]): Fields {
  const fromSources = versions.filter(({ isEdit }) => !isEdit).map(({ fields }) => fields);
  const edits = versions.filter(({ isEdit }) => isEdit).map(({ fields }) => fields);
  const all = (name: string): string[] =>
    texts.parse(versions.map(({ fields }) => fields[name])).flatMap((value) => value ?? []);

  const combined: Fields = {};
  for (const [name, value] of fromSources.flatMap((fields) => Object.entries(fields))) {
    const earlier = combined[name];
    combined[name] = Array.isArray(earlier) ? union(earlier, value) : (earlier ?? value);
  }
  combined.aliases = [combined.aliases ?? [], all('name')].flat();
  combined.tlp = strictestTlp(all('tlp').map((marking) => tlpSchema.parse(marking)));
  Object.assign(combined, ...edits.toReversed());

  return {
    ...combined,
    edited_fields: edits.flatMap((fields) => Object.keys(fields)),
    aliases: otherNames(String(combined.name), z.array(z.string()).parse(combined.aliases)),
    created_at: all('created_at').toSorted().at(0),
    updated_at: all('updated_at').filter(isStatedDate).toSorted().at(-1),
  };
}

/** Versions with no date are ordered by times in 1970, which are not to be shown. */
function isStatedDate(date: string): boolean {
  return !date.startsWith('1970');
}

function union(earlier: unknown[], later: unknown): unknown[] {
  const items = [...earlier, ...(Array.isArray(later) ? later : [])];
  return distinctBy(items, JSON.stringify);
}

function otherNames(name: string, aliases: string[]): string[] {
  const seen = new Set([foldText(name)]);
  return aliases.filter((alias) => !seen.has(foldText(alias)) && seen.add(foldText(alias)));
}
