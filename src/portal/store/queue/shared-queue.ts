import type { QueueQuery } from '#shared/api/queue.ts';
import { alerts } from '../../collections/tickets.ts';
import { conditionOf, recordsWhere } from '../query/record-filter.ts';
import { assertMayRead, type View } from '../scope.ts';
import { SharedReads } from '../shared-reads.ts';
import { readQueue } from './read-queue.ts';

const QUEUES = new SharedReads<Uint8Array<ArrayBuffer>>();

/** A queue's JSON, read and written once for all the colleagues who ask for it together. */
export function sharedQueueJson(view: View, query: QueueQuery): Promise<Uint8Array<ArrayBuffer>> {
  const { db, principal } = view;
  assertMayRead(principal, alerts);
  // The clause holds the asker's clients, and their own id if the filter is about what they have read.
  const where = recordsWhere(principal, alerts, conditionOf(principal, alerts, query.filter));
  return QUEUES.read(db, [where, query], () =>
    new TextEncoder().encode(JSON.stringify(readQueue(view, query))),
  );
}
