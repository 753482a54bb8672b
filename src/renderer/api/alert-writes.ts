import { refusalOf, stateOf, withChange, withoutChange } from '#shared/alert-changes.ts';
import { alertSchema, bulkReplySchema, undoReplySchema } from '#shared/api/tickets.ts';
import type { Alert, AlertChange, BulkItem, UndoReply } from '#shared/api/tickets.ts';
import { alertQuery, ALERTS } from './alerts.ts';
import { callApi } from './client.ts';
import { EarlyEdits, type Edit } from './early-edits.ts';
import { queryClient } from './query-client.ts';
import { refreshAfterWrite } from './refresh.ts';

const earlyEdits = new EarlyEdits<Alert>(queryClient, (id) => alertQuery(id).queryKey);

/** Quick changes must reach the portal in the order in which they were made. */
let lastWrite: Promise<unknown> = Promise.resolve();

export interface Decision {
  changeId: string;
  ids: readonly number[];
  change: AlertChange;
  author: string;
}

/** Shows a decision at once, and rolls it back if it is refused. Answers the ids that it changed. */
export async function changeAlerts(decision: Decision): Promise<number[]> {
  const { changeId, ids, change, author } = decision;
  const stamp = { author, created_at: new Date().toISOString(), change_id: changeId };
  const apply = (alert: Alert): Alert =>
    hasChange(alert, changeId) || refusalOf(alert, change)
      ? alert
      : withChange(alert, change, stamp);
  const named = { ...change, change_id: changeId };
  const { data } = await write({ ids: new Set(ids), apply }, () => send(ids, named));
  return data.map(({ id }) => id);
}

export function undoChange({ changeId, ids }: Decision): Promise<UndoReply> {
  const now = new Date().toISOString();
  const body = { change_id: changeId };
  return write({ ids: new Set(ids), apply: (alert) => withoutChange(alert, changeId, now) }, () =>
    callApi(`${ALERTS.path}/undo`, undoReplySchema, { method: 'POST', body }),
  );
}

interface Changed {
  data: { id: number }[];
}

async function write<Reply extends Changed>(
  edit: Edit<Alert>,
  request: () => Promise<Reply>,
): Promise<Reply> {
  earlyEdits.begin(edit);
  const sent = lastWrite.then(request, request);
  lastWrite = sent;
  void refreshAfterWrite(sent).then(() => earlyEdits.settle(edit));
  try {
    const reply = await sent;
    const changed = new Set(reply.data.map(({ id }) => id));
    const passedOver = [...edit.ids].filter((id) => !changed.has(id));
    earlyEdits.rollBack(edit, passedOver);
    return reply;
  } catch (error) {
    earlyEdits.rollBack(edit);
    throw error;
  }
}

async function send(ids: readonly number[], change: AlertChange): Promise<Changed> {
  const [id] = ids;
  if (id === undefined || ids.length > 1) {
    const body = ids.map((each) => bulkItem(each, change));
    return callApi(`${ALERTS.path}/bulk`, bulkReplySchema, { method: 'PATCH', body });
  }
  const saved = await callApi(`${ALERTS.path}/${id}`, alertSchema, {
    method: 'PATCH',
    body: change,
  });
  return { data: hasChange(saved, change.change_id) ? [saved] : [] };
}

/** The change goes in the client's state, unless the alert, and so its client, was never loaded. */
function bulkItem(id: number, change: AlertChange): BulkItem {
  const alert = queryClient.getQueryData<Alert>(alertQuery(id).queryKey);
  if (!alert) return { id, ...change };
  return { id, client_state: [{ client_id: stateOf(alert).client_id, ...change }] };
}

function hasChange(alert: Alert, changeId: string | undefined): boolean {
  return stateOf(alert).activities.some((activity) => activity.change_id === changeId);
}
