// Counts a set of signals by what the roll-up holds of them.
import type { Bucket } from '#shared/api/basics.ts';
import { DAY_MS, HOUR_MS } from '#shared/durations.ts';
import { offsetAt, UTC } from '#shared/time-zone.ts';
import type { FieldAggregation } from '../../query/aggregations.ts';
import type { PairCount } from '../signal-store.ts';
import { BLOCK_LENGTH, codeOf, NO_FACET, slotOf } from './roll-up-block.ts';
import type { Facet, FacetValue } from './roll-up-block.ts';
import type { Span } from './roll-ups.ts';
import type { SequenceSet } from './sequence-set.ts';

/** How much of an ISO time names each kind of period. */
const KEY_LENGTHS = { year: 4, month: 7, day: 10, hour: 13 };

function addTo<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  if (count > 0) counts.set(key, (counts.get(key) ?? 0) + count);
}

export function countFacet(span: Span, set: SequenceSet, name: string): Map<FacetValue, number> {
  const counts = new Map<FacetValue, number>();
  for (const { first, facets } of span.blocks) {
    const facet = facets.get(name) ?? NO_FACET;
    const byCode = countCodes(facet, set.part(first, BLOCK_LENGTH));
    facet.values.forEach((value, code) => addTo(counts, value, byCode[code] ?? 0));
  }
  return counts;
}

function countCodes({ values, pairs }: Facet, marks: Uint8Array): Uint32Array {
  const byCode = new Uint32Array(values.length);
  const { length } = pairs;
  for (let at = 0; at < length; at++) {
    const pair = pairs[at] ?? 0;
    const code = codeOf(pair);
    byCode[code] = (byCode[code] ?? 0) + (marks[slotOf(pair)] ?? 0);
  }
  return byCode;
}

/** SQLite's order of text. */
function byName(one: Bucket, other: Bucket): number {
  return Buffer.compare(Buffer.from(one.name), Buffer.from(other.name));
}

/** The most frequent first. */
export function keywordBuckets(span: Span, set: SequenceSet, by: FieldAggregation): Bucket[] {
  const buckets = [...countFacet(span, set, by.field.name)].map(([value, count]) => {
    const key = by.field.type === 'boolean' ? Boolean(value) : value;
    return { key, name: String(key), count };
  });
  return buckets
    .toSorted((one, other) => other.count - one.count || byName(one, other))
    .slice(0, by.limit);
}

/** In order of time. The limit keeps the latest. */
export function periodBuckets(
  span: Span,
  set: SequenceSet,
  aggregation: FieldAggregation,
): Bucket[] {
  const { by, limit, zone = UTC } = aggregation;
  const unit = by === 'hour' ? HOUR_MS : DAY_MS;
  const newestFirst = [...countUnits(span, set, unit, zone)].toSorted(
    ([one], [other]) => other - one,
  );
  const counts = new Map<string, number>();
  for (const [units, count] of newestFirst) {
    const key = new Date(units * unit).toISOString().slice(0, KEY_LENGTHS[by]);
    if (counts.size === limit && !counts.has(key)) break;
    addTo(counts, key, count);
  }
  return [...counts].map(([key, count]) => ({ key, name: key, count })).toReversed();
}

/** Counts by the days or hours since 1970 on a zone's clocks. Neighbours mostly share theirs. */
function countUnits(span: Span, set: SequenceSet, unit: number, zone: string): Map<number, number> {
  const clock = new ZoneClock(zone);
  const counts = new Map<number, number>();
  let current = 0;
  let run = 0;
  for (const { first, times } of span.blocks) {
    const marks = set.part(first, BLOCK_LENGTH);
    for (let slot = 0; slot < BLOCK_LENGTH; slot++) {
      if (!marks[slot]) continue;
      const units = Math.floor(clock.show(times[slot] ?? 0) / unit);
      if (units !== current) {
        addTo(counts, current, run);
        current = units;
        run = 0;
      }
      run++;
    }
  }
  addTo(counts, current, run);
  return counts;
}

/** Asks for a zone's offset once a day, and for each time only on a day when the offset changes. */
class ZoneClock {
  readonly #zone: string;
  readonly #offsets = new Map<number, number>();
  #day = Number.NaN;
  /** NaN if it changes on that day. */
  #offset = 0;

  constructor(zone: string) {
    this.#zone = zone;
  }

  show(time: number): number {
    const day = Math.floor(time / DAY_MS);
    // A calendar day is the same in every zone.
    if (time === day * DAY_MS) return time;
    if (day !== this.#day) {
      this.#day = day;
      this.#offset = this.#offsets.get(day) ?? this.#learn(day);
    }
    return time + (Number.isNaN(this.#offset) ? offsetAt(time, this.#zone) : this.#offset);
  }

  #learn(day: number): number {
    const atStart = offsetAt(day * DAY_MS, this.#zone);
    const offset = atStart === offsetAt((day + 1) * DAY_MS, this.#zone) ? atStart : Number.NaN;
    this.#offsets.set(day, offset);
    return offset;
  }
}

export function countFacetPairs(
  span: Span,
  set: SequenceSet,
  names: [string, string],
): PairCount[] {
  const counts = new Map<FacetValue, Map<FacetValue, number>>();
  for (const { first, facets } of span.blocks) {
    const marks = set.part(first, BLOCK_LENGTH);
    const others = valuesBySlot(facets.get(names[1]) ?? NO_FACET, marks);
    for (const [slot, values] of valuesBySlot(facets.get(names[0]) ?? NO_FACET, marks)) {
      for (const value of values) {
        const ofValue = counts.get(value) ?? new Map<FacetValue, number>();
        counts.set(value, ofValue);
        for (const other of others.get(slot) ?? []) addTo(ofValue, other, 1);
      }
    }
  }
  return [...counts].flatMap(([id, ofValue]) =>
    [...ofValue].map(([otherId, count]) => ({ id: Number(id), otherId: Number(otherId), count })),
  );
}

function valuesBySlot({ values, pairs }: Facet, marks: Uint8Array): Map<number, FacetValue[]> {
  const bySlot = new Map<number, FacetValue[]>();
  for (const pair of pairs) {
    const value = values[codeOf(pair)];
    if (!marks[slotOf(pair)] || value === undefined) continue;
    bySlot.set(slotOf(pair), [...(bySlot.get(slotOf(pair)) ?? []), value]);
  }
  return bySlot;
}
