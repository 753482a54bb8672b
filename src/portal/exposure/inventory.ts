import { assetFields, type Asset } from '#shared/api/assets.ts';
import { assets, scans } from '../collections/exposure.ts';
import { digestOf } from '../store/digest.ts';
import type { View } from '../store/scope.ts';
import type { WriteOutcome } from '../store/signals/signal-store.ts';
import { sql } from '../store/sql.ts';
import { applySighting, newAsset, type Observation } from './apply-sighting.ts';
import { OwnRecords } from './own-records.ts';

/** A client's assets, as one import writes them. */
export class Inventory {
  readonly records: OwnRecords<Asset>;
  readonly #startedAt: string;
  /** Those that had assets before this import, whose files together are one first look. */
  readonly #knownDomains: Set<string | null>;

  constructor(view: View, startedAt: string) {
    this.records = new OwnRecords(view, assets, assetFields);
    this.#startedAt = startedAt;
    const rows = view.db.all<{ domain: string | null }>(sql`
      SELECT DISTINCT data ->> 'domain' AS domain FROM records
      WHERE collection = ${assets.name} AND owner = ${view.principal.clientId} AND listed
        AND data ->> 'created_at' < ${firstTryOf(view, startedAt)}`);
    this.#knownDomains = new Set(rows.map(({ domain }) => domain));
  }

  /** Nothing comes of a host that is down and was never seen. */
  record(known: Asset | undefined, observation: Observation): WriteOutcome | undefined {
    const { host, at } = observation;
    if (!known && !host.isUp) return undefined;
    const asset = applySighting(known ?? this.#newAsset(host.name, at), observation);
    if (known && digestOf(assetFields.parse(asset)) === digestOf(known)) return 'unchanged';
    this.records.save(host.name, { ...asset, updated_at: this.#startedAt });
    return known ? 'updated' : 'added';
  }

  #newAsset(name: string, at: string): Asset {
    const asset = newAsset(name, at);
    const isBaseline = !this.#knownDomains.has(asset.domain);
    return { ...asset, created_at: this.#startedAt, is_baseline: isBaseline };
  }
}

/** An import that finishes an interrupted scan carries on the import that began that scan. */
export function firstTryOf({ db, principal }: View, startedAt: string): string {
  const { began } = db.one<{ began: string | null }>(sql`
    SELECT min(data ->> 'created_at') AS began FROM records
    WHERE collection = ${scans.name} AND owner = ${principal.clientId} AND listed
      AND updated_at = ${startedAt}`);
  return began ?? startedAt;
}
