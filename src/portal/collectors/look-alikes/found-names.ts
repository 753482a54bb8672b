import type { HostCheck } from '#shared/api/host-checks.ts';
import { UNDATED, type SignalDraft, type Source } from '../../formats/format.ts';
import { emptyReport } from '../../ingest/empty-report.ts';
import { storeDrafts } from '../../ingest/store-drafts.ts';
import { writerFor } from '../../ingest/store-entry.ts';
import type { View } from '../../store/scope.ts';
import { signalStoreOf } from '../../store/signals/choose-signal-store.ts';
import type { Run } from '../run.ts';

const SOURCE: Source = {
  key: 'look-alike-checks',
  precedence: 10,
  entry: {
    name: 'Look-alike checks',
    type: 'DNS',
    description: 'Names that Watchfloor generated from your domains, and found in DNS.',
  },
};

/** They are the client's own signals, since they give its domains away. */
export async function storeFoundNames(run: Run, view: View, found: HostCheck[]): Promise<void> {
  if (found.length === 0) return;
  const drafts = {
    source: SOURCE,
    entries: [],
    signals: found.map(signalOf),
    skipped: [],
    notes: [],
  };
  const counts = { ...emptyReport('Generated names'), format: 'DNS' };
  const writer = writerFor(run.db, view.principal.clientId, SOURCE);
  await storeDrafts(writer, signalStoreOf(run.db), { drafts, counts }, async () => {});
  run.result.files.push(counts);
}

/** It holds nothing that a later check could change, so it stays dated by the first. */
function signalOf({ host }: HostCheck): SignalDraft {
  const fields: SignalDraft['fields'] = {
    title: host,
    text: 'This variation of one of your domains was found in DNS.',
    timestamp: UNDATED,
    undated: true,
    collector: 'look_alikes',
    category: 'observed_host',
    attributes: { hostname: [host] },
  };
  return { key: host, date: UNDATED, fields, entities: [], original: { host } };
}
