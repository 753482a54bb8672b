import type { SignalFields } from '#shared/api/signals.ts';
import { logChange } from '../../store/change-log.ts';
import type { Database } from '../../store/database.ts';
import { signalConditionOf } from '../../store/signals/signal-filter.ts';
import type { SignalEntities, Stores } from '../../store/signals/signal-store.ts';
import { inferActorLinks } from '../inferred-links.ts';
import { LEAK_SITE_CLAIMS } from '../victim-tallies.ts';
import { findMentions, type Findings, type Writing } from './find-mentions.ts';
import { vulnerabilityIds } from './link-reports.ts';
import type { NameIndex } from './name-index.ts';

/** A leak-site claim's text is the victim's own blurb, and says nothing about the attack. */
const WORTH_READING = `NOT ${LEAK_SITE_CLAIMS} OR tags:*`;

/** Links the signals that the principal's client stored after a sequence number. */
export async function linkSignals(stores: Stores, index: NameIndex, after: number): Promise<void> {
  const { db, principal, signals } = stores;
  const owner = principal.clientId;
  const where = signalConditionOf(stores, WORTH_READING);
  let hasNewClaims = false;

  for (let sequence = after; ;) {
    const page = { sequence, length: signals.batchLength };
    const batch = await signals.readAfter(principal, where, { ...page, owner });
    const last = batch.at(-1);
    if (!last) break;
    sequence = last.sequence;

    const read = batch.map((signal) => ({
      sequence: signal.sequence,
      findings: findingsIn(index, signal.fields),
    }));
    const mentions = await db.write(() =>
      read.map(({ findings, ...signal }) => ({
        ...signal,
        entities: entitiesOf(db, owner, findings),
      })),
    );
    if ((await signals.saveMentions(mentions)) > 0) {
      await db.write(() => logChange(db, { owner, collection: 'signals' }));
      hasNewClaims ||= batch.some(({ fields }) => isClaim(fields));
    }
  }
  if (hasNewClaims) await inferActorLinks(stores);
}

export function findingsIn(index: NameIndex, signal: SignalFields): Findings {
  return findMentions(index, writingOf(signal));
}

function isClaim({ category }: SignalFields): boolean {
  return category === 'ransomware';
}

function writingOf(signal: SignalFields): Writing {
  const { title, text, summary, translated_text: translation, thread, credential, tags } = signal;
  if (isClaim(signal)) return { texts: [], tags };
  // A credential's title is somebody's user name.
  const heading = credential ? null : title;
  return {
    texts: [heading, thread?.title ?? null, summary, text, translation],
    tags,
    hasTopicTags: signal.collector === 'rss',
  };
}

/** Call this in a transaction. */
export function entitiesOf(
  db: Database,
  owner: number,
  { mentions, cveIds }: Findings,
): SignalEntities {
  const entities: SignalEntities = {};
  for (const { entry } of mentions) (entities[entry.collection] ??= []).push(entry.id);
  if (cveIds.length > 0) entities.vulnerabilities = vulnerabilityIds(db, owner, cveIds);
  return entities;
}
