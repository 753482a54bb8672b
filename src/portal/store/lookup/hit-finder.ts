import { LOOKUP_LIMITS } from '#shared/api/lookup.ts';
import { extractIndicators } from '#shared/indicators/extract.ts';
import type { FoundIndicator } from '#shared/indicators/names.ts';
import { pageOfUrl, readUrl } from '#shared/indicators/urls.ts';
import { refang } from '#shared/refang.ts';
import { wordsOf } from '#shared/words.ts';
import type { Stores } from '../signals/signal-store.ts';
import { CHECKED_CANDIDATES, containing, HolderSearch } from './holders.ts';
import type { Holder, Holders, TextCondition } from './holders.ts';
import { StricterIndicators } from './indicator-markings.ts';
import { RangeHolders } from './range-holders.ts';

/** Finds the records that hold each indicator of one request. */
export class HitFinder {
  readonly #search: HolderSearch;
  readonly #ranges: RangeHolders;
  readonly #heldValues = new Map<string | number, Set<string>>();
  readonly #stricter = new Map<string | number, StricterIndicators>();
  readonly #found = new Map<string, Holders>();

  constructor(stores: Stores) {
    this.#search = new HolderSearch(stores);
    this.#ranges = new RangeHolders(this.#search);
  }

  async find(indicator: FoundIndicator): Promise<Holders> {
    const key = `${indicator.type} ${indicator.value}`;
    const holders = this.#found.get(key) ?? (await this.#searchFor(indicator));
    this.#found.set(key, holders);
    return holders;
  }

  async #searchFor(indicator: FoundIndicator): Promise<Holders> {
    const where = conditionFor(indicator);
    const isChecked = needsChecking(indicator);
    const length = isChecked ? CHECKED_CANDIDATES : LOOKUP_LIMITS.hits;
    const candidates = [
      this.#search.records(where, indicator.value, length),
      await this.#search.signals(where, length),
    ];
    const found = candidates.map((each) => (isChecked ? this.#check(each, indicator) : each));
    if (indicator.type === 'ipv4' || indicator.type === 'ipv6') {
      const newest = this.#ranges.around(indicator.value);
      found.push({ newest, total: newest.length });
    }
    const listed = found.flatMap(({ newest }) => newest.slice(0, LOOKUP_LIMITS.hits));
    return {
      newest: listed.map((holder) => this.#marked(holder, where)),
      total: found.reduce((sum, { total }) => sum + total, 0),
    };
  }

  #marked(holder: Holder, where: TextCondition): Holder {
    const { hit } = holder;
    const stricter = this.#stricter.get(hit.id) ?? new StricterIndicators(holder);
    this.#stricter.set(hit.id, stricter);
    return { ...holder, hit: { ...hit, tlp: stricter.markingFor(where) ?? hit.tlp } };
  }

  #check(candidates: Holders, { type, value }: FoundIndicator): Holders {
    const sought = type === 'url' ? pageOfUrl(value) : value.toLowerCase();
    const newest = candidates.newest.filter((holder) => this.#valuesIn(holder).has(sought));
    return { newest, total: newest.length };
  }

  #valuesIn({ hit, text }: Holder): Set<string> {
    const values =
      this.#heldValues.get(hit.id) ?? new Set(extractIndicators(text()).flatMap(valuesHeldBy));
    this.#heldValues.set(hit.id, values);
    return values;
  }
}

/**
 * The index holds addresses, hashes and domains whole. It knows a URL only by its words, takes
 * `www.` off a host, and reads `old.loader.dll` as a host under `loader.dll`.
 */
function needsChecking({ type, value }: FoundIndicator): boolean {
  return type === 'url' || type === 'filename' || value.startsWith('www.');
}

function conditionFor({ type, value }: FoundIndicator): TextCondition {
  const url = type === 'url' ? readUrl(value) : undefined;
  if (url) {
    const words = wordsOf(refang(url.rest)).join(' ');
    return words ? containing(url.host, words) : containing(url.host);
  }
  // By its words, because the index has no whole token for a name such as `a.7z`.
  return containing(type === 'filename' ? wordsOf(value).join(' ') : value);
}

/** A URL also holds its host, and the name of the file that it ends in. */
function valuesHeldBy({ type, value }: FoundIndicator): string[] {
  const url = type === 'url' ? readUrl(value) : undefined;
  if (!url) return [value.toLowerCase()];
  const [path = ''] = url.rest.split(/[?#]/);
  return [pageOfUrl(value), url.host, path.slice(path.lastIndexOf('/') + 1).toLowerCase()];
}
