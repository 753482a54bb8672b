import { contactFor } from '#shared/alert-indicators.ts';
import { strictestTlp, UNMARKED_TLP } from '#shared/api/basics.ts';
import type { NewRequest } from '#shared/api/requests.ts';
import { DAY_MS } from '#shared/durations.ts';
import { priceOf } from '#shared/request-status.ts';
import { defaultName, subjectOf } from '#shared/request-subject.ts';
import type { Requests } from '../../collections/requests.ts';
import { alerts } from '../../collections/tickets.ts';
import { alertIn } from '../alerts.ts';
import { chargeForRequest } from '../credits.ts';
import { replaceLinks } from '../links.ts';
import { markUnreadForOthers } from '../read-state.ts';
import { getRecord, reserveRecord, saveRecord, type RecordKey } from '../records.ts';
import type { View } from '../scope.ts';
import { sql } from '../sql.ts';
import { storeAttachment, type Upload } from './attachments.ts';
import { requestActivity, tellAlerts } from './history.ts';
import { clientFor, relatedRecords } from './related-records.ts';

const DEFAULT_NAME_LENGTH = 120;

export function openRequest(
  view: View,
  collection: Requests,
  request: NewRequest,
  uploads: Upload[],
): RecordKey {
  const { db, principal } = view;
  const related = relatedRecords(view, collection, request);
  const owner = clientFor(view, request, related);
  const key = reserveRecord(db, { collection: collection.name, owner }, null);
  chargeForRequest(view, key, priceOf(collection.name));

  const subject = subjectOf(collection.name, request);
  const {
    target,
    provider,
    abuse_email: abuseEmail,
  } = subject === 'takedown' ? withKnownContact(view, request, related) : request;
  const created = requestActivity(principal, 'created');
  const inherited = strictestTlp(related.map(({ tlp }) => tlp));
  const tomorrow = new Date(Date.now() + DAY_MS).toISOString();
  saveRecord(db, collection, key, {
    name: request.name || shorten(defaultName(request, subject, related[0]?.name)),
    description: [request.description, request.extraDescription].filter(Boolean).join('\n\n'),
    subject,
    due_at: request.due_at ?? request.due_date ?? (subject === 'takedown' ? tomorrow : null),
    urgency: request.urgency,
    target: target || null,
    provider: provider || null,
    abuse_email: abuseEmail || null,
    provider_reference: request.provider_reference || null,
    // What a team writes and attaches is not public, even if the alert's source is.
    tlp: inherited && strictestTlp([inherited, UNMARKED_TLP]),
    requester: principal.name,
    clients: db.all(sql`SELECT id, name FROM clients WHERE id = ${owner}`),
    attachments: uploads.map((upload) => storeAttachment(view, key, upload)),
    activities: [created],
    created_at: created.created_at,
    updated_at: created.created_at,
    published_at: created.created_at,
  });
  const links = related.map(({ id }) => ({ kind: 'concerns' as const, toId: id }));
  replaceLinks(db, { fromId: key.id, owner, versionId: null }, links);
  markUnreadForOthers(view, key.id);
  if (subject === 'takedown') tellAlerts(view, key.id, 'Requested');
  return key;
}

/** A takedown that does not say whom to ask takes that from its alert, and the target with it. */
function withKnownContact(view: View, request: NewRequest, related: RecordKey[]): NewRequest {
  if (request.provider !== undefined || request.abuse_email !== undefined) return request;
  const contacts = related
    .filter(({ collection }) => collection === alerts.name)
    .flatMap(({ id }) => alertIn(getRecord(view, alerts, id)).abuse_contacts);
  const contact = request.target ? contactFor(contacts, request.target) : contacts[0];
  if (!contact) return request;
  const { host, ...party } = contact;
  return { ...request, ...party, target: request.target ?? host };
}

function shorten(name: string): string {
  if (name.length <= DEFAULT_NAME_LENGTH) return name;
  return `${name.slice(0, DEFAULT_NAME_LENGTH).toWellFormed()}…`;
}
