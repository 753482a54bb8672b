import { squash, unique } from '#shared/words.ts';
import { LEAK_SITE } from '../formats/leak-sites.ts';
import { logChange } from '../store/change-log.ts';
import type { Database } from '../store/database.ts';
import { replaceLinks } from '../store/links.ts';
import { COMMON } from '../store/scope.ts';
import type { Stores } from '../store/signals/signal-store.ts';
import { sql } from '../store/sql.ts';
import { ANALYST } from './derive.ts';
import { catalogueRows, type CatalogueRow } from './merge-candidates.ts';
import { overruleLinks } from './overruled-links.ts';
import { tallyVictims, type ActorLink } from './victim-tallies.ts';

/** Works out the links from actors that no version of the actor states, and stores what changed. */
export async function inferActorLinks(stores: Stores): Promise<void> {
  const { db, principal } = stores;
  const owner = principal.clientId;
  const wanted = byActor([
    ...(await tallyVictims(stores)),
    ...ransomwareOfGroups(db, owner),
    ...malwareNamingItsUsers(db, owner),
  ]);
  const stored = byActor(storedLinks(db, owner));
  const changed = unique([...wanted.keys(), ...stored.keys()]).filter(
    (id) => summaryOf(wanted.get(id)) !== summaryOf(stored.get(id)),
  );
  if (changed.length === 0) return;

  await db.write(() => {
    for (const fromId of changed) {
      replaceLinks(db, { fromId, owner, versionId: null }, wanted.get(fromId) ?? []);
      const { id } = db.one<{ id: number }>(sql`
        SELECT coalesce(merged_into, id) AS id FROM records WHERE id = ${fromId}`);
      overruleLinks(db, { id, owner, collection: 'threat_actors' }, ANALYST.key);
      logChange(db, { owner, collection: 'threat_actors', id });
    }
  });
}

/** A leak-site group uses the ransomware of its own name, or else the one with that alias. */
function ransomwareOfGroups(db: Database, owner: number): ActorLink[] {
  const groups = catalogueRows(db, 'threat_actors', owner).filter(({ identity }) =>
    identity.startsWith(LEAK_SITE),
  );
  if (groups.length === 0) return [];
  const kits = unique([COMMON, owner])
    .flatMap((each) => catalogueRows(db, 'malware_kits', each))
    .filter(({ isLive, ransomware }) => isLive && ransomware !== 'not');
  const byName = Map.groupBy(kits, ({ name }) => squash(name));
  const aliases = kits.flatMap((kit) => kit.aliases.map((alias) => ({ alias, kit })));
  const byAlias = Map.groupBy(aliases, ({ alias }) => squash(alias));

  return groups.flatMap(({ id: fromId, name }) => {
    const key = squash(name) || name;
    const found = byName.get(key) ?? ifOneEntry(byAlias.get(key)?.map(({ kit }) => kit) ?? []);
    return unique(found).map(({ id }) => ({ fromId, kind: 'uses' as const, toId: id }));
  });
}

function ifOneEntry(rows: CatalogueRow[]): CatalogueRow[] {
  return unique(rows.map(({ survivorId }) => survivorId)).length === 1 ? rows : [];
}

/** A galaxy says "used by" on the malware, but a link always starts from the actor. */
function malwareNamingItsUsers(db: Database, owner: number): ActorLink[] {
  return db.all(sql`
    SELECT DISTINCT actor.id AS fromId, 'uses' AS kind, kit.id AS toId
    FROM records kit
    CROSS JOIN versions v ON v.record_id = kit.id
    CROSS JOIN json_each(v.fields, '$.used_by') user
    CROSS JOIN records actor ON actor.identity = user.value
    WHERE kit.collection = 'malware_kits' AND kit.owner = ${owner}
      AND actor.collection = 'threat_actors' AND actor.owner = ${owner}`);
}

function storedLinks(db: Database, owner: number): ActorLink[] {
  return db.all(sql`
    SELECT l.stated_from AS fromId, l.kind, l.stated_to AS toId, l.amount
    FROM records actor CROSS JOIN links l ON l.from_id = actor.id
    WHERE actor.collection = 'threat_actors' AND l.owner = ${owner} AND l.version_id IS NULL
      AND l.kind IN ('victims', 'uses')`);
}

function byActor(links: ActorLink[]): Map<number, ActorLink[]> {
  return Map.groupBy(links, ({ fromId }) => fromId);
}

function summaryOf(links: ActorLink[] = []): string {
  const lines = links.map(({ kind, toId, amount = 1 }) => `${kind} ${toId} ${amount}`);
  return lines.toSorted().join();
}
