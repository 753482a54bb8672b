import { strictestTlp } from '#shared/api/basics.ts';
import { indicatorLines } from '#shared/api/tickets.ts';
import { refang } from '#shared/refang.ts';
import { isInNetwork, networkOf, rangeStartsAround } from '#shared/indicators/addresses.ts';
import type { Network } from '#shared/indicators/addresses.ts';
import type { Holder, HolderSearch } from './holders.ts';

interface ListedRange {
  written: string;
  network: Network;
}

/** Finds the records that list an address only within a range, such as `192.0.2.0/24`. */
export class RangeHolders {
  readonly #search: HolderSearch;
  readonly #ranges = new Map<string | number, ListedRange[]>();

  constructor(search: HolderSearch) {
    this.#search = search;
  }

  /** The index holds a range under its first address, and one address has few that could be its. */
  around(address: string): Holder[] {
    const candidates = this.#search.withRangesFrom(rangeStartsAround(address), address);
    return candidates.flatMap((holder) => {
      const range = this.#rangesIn(holder).find(({ network }) => isInNetwork(address, network));
      return range ? [withRange(holder, range.written)] : [];
    });
  }

  /** The narrowest first. */
  #rangesIn({ hit, text }: Holder): ListedRange[] {
    const ranges =
      this.#ranges.get(hit.id) ??
      indicatorLines(text())
        .flatMap(rangeOnLine)
        .toSorted((one, other) => other.network.bits - one.network.bits);
    this.#ranges.set(hit.id, ranges);
    return ranges;
  }
}

function rangeOnLine(written: string): ListedRange[] {
  const network = /\/\d{1,3}$/.test(written) ? networkOf(refang(written)) : undefined;
  return network ? [{ written, network }] : [];
}

/** A range may be marked more strictly than its report. */
function withRange(holder: Holder, range: string): Holder {
  const own = holder.indicators().flatMap(({ value, tlp }) => (value === range ? [tlp] : []));
  const tlp = strictestTlp([holder.hit.tlp, ...own]);
  return { ...holder, hit: { ...holder.hit, range, tlp } };
}
