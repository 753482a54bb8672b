import type { DnsAnswer, DnsStatus, HostCheck } from '#shared/api/host-checks.ts';
import { FIELD_LABELS, type RequestChange, type RequestFields } from '#shared/api/requests.ts';
import { DAY_MS } from '#shared/durations.ts';
import { REQUEST_LISTS } from '#shared/request-kinds.ts';
import { FINISHED_STATUSES } from '#shared/request-status.ts';
import { readHost } from '../../brand/read-host.ts';
import { serviceRequests, takedowns } from '../../collections/requests.ts';
import { abuseContactIn } from '../../detect/look-alikes/alert-content.ts';
import { lookAlikesAt } from '../../store/look-alikes.ts';
import { changeRequest, noteCheck, readRequest } from '../../store/requests/change-request.ts';
import type { View } from '../../store/scope.ts';
import { listOf, sql } from '../../store/sql.ts';

/** A site that was taken down can come back. */
const WATCHED_AFTER_RESOLVING_MS = 30 * DAY_MS;

const MEANINGS: Record<DnsStatus, string> = {
  found: 'it resolves',
  'no address': 'it exists, but has no address',
  wildcard: 'wildcard, so DNS cannot tell whether it is up',
  'not found': 'not found',
  'could not check': 'could not check',
};

export interface Target {
  id: number;
  host: string;
}

export function takedownTargets({ db, principal }: View): Target[] {
  const since = new Date(Date.now() - WATCHED_AFTER_RESOLVING_MS).toISOString();
  const rows = db.all<{ id: number; target: string | null }>(sql`
    SELECT id, data ->> 'target' AS target FROM records
    WHERE collection IN ${listOf(REQUEST_LISTS.takedown.collections)}
      AND owner = ${principal.clientId} AND listed AND data ->> 'subject' = 'takedown'
      AND (status NOT IN ${listOf(FINISHED_STATUSES)}
        OR (status = 'Resolved' AND data ->> 'updated_at' >= ${since}))`);
  return rows.flatMap(({ id, target }) => {
    const host = readHost(target ?? '');
    return host ? [{ id, host: host.ascii }] : [];
  });
}

/** Notes a change in the history and fills in a missing contact. The status is an analyst's to move. */
export function updateTakedown(view: View, id: number, check: HostCheck): void {
  const isServiceRequest = view.db.get(sql`
    SELECT 1 FROM records WHERE id = ${id} AND collection = ${serviceRequests.name}`);
  const collection = isServiceRequest ? serviceRequests : takedowns;
  const request = readRequest(view, collection, String(id));
  if (readHost(request.fields.target ?? '')?.ascii !== check.host) return;
  const detail = `${check.host}: ${describe(check.dns)}`;
  const last = request.fields.activities.findLast(({ type }) => type === 'checked');
  if (last?.detail !== detail) noteCheck(view, request, detail);
  changeRequest(
    view,
    readRequest(view, collection, String(id)),
    missingContact(view, request.fields, check),
  );
}

/** Addresses are left out: they rotate, and the history would fill up with them. */
function describe({ status, mail_servers: servers }: DnsAnswer): string {
  const hasMail = status !== 'could not check' && servers.length > 0;
  return MEANINGS[status] + (hasMail ? ', and has mail records' : '');
}

/** One party's address must not be put beside another's name, or come back after it was cleared. */
function missingContact(view: View, request: RequestFields, check: HostCheck): RequestChange {
  const labels = [FIELD_LABELS.provider, FIELD_LABELS.abuse_email];
  const wasEdited = request.activities.some(
    ({ type, detail }) =>
      type === 'edited' && labels.some((label) => detail?.startsWith(`${label}:`)),
  );
  if (request.provider || request.abuse_email || wasEdited) return {};
  const isWholeDomain = lookAlikesAt(view, check.host).some(
    ({ sighting }) => sighting.isWholeDomain,
  );
  const contact = abuseContactIn(check, isWholeDomain);
  return contact ? { provider: contact.provider, abuse_email: contact.abuse_email } : {};
}
