import { ApiError } from '#shared/api-error.ts';
import { EDITABLE_FIELDS, FIELD_LABELS, requestFields } from '#shared/api/requests.ts';
import type { RequestActivity, RequestChange, RequestFields } from '#shared/api/requests.ts';
import { attachmentFault } from '#shared/attachment-rules.ts';
import { earnsRefund, movesFor, movesFrom, type RequestStatus } from '#shared/request-status.ts';
import { withOr } from '#shared/words.ts';
import type { Requests } from '../../collections/requests.ts';
import { refundRequest } from '../credits.ts';
import { markUnreadForOthers } from '../read-state.ts';
import { assertVersion, fieldsOf, getRecord, saveRecord, type RecordRow } from '../records.ts';
import type { Principal, View } from '../scope.ts';
import { storeAttachment, type Upload } from './attachments.ts';
import { requestActivity, tellAlerts } from './history.ts';

export interface StoredRequest {
  collection: Requests;
  row: RecordRow;
  fields: RequestFields;
}

export function readRequest(
  view: View,
  collection: Requests,
  id: string,
  expectedVersion?: number,
): StoredRequest {
  const row = getRecord(view, collection, id);
  assertVersion(row, expectedVersion);
  return { collection, row, fields: requestFields.parse(fieldsOf(row)) };
}

/** A change that changes nothing leaves no trace. */
export function changeRequest(view: View, request: StoredRequest, change: RequestChange): void {
  const { principal } = view;
  const { row, fields } = request;
  const status = change.status ?? fields.status;
  const hasMoved = status !== fields.status;
  if (hasMoved) assertMayMove(principal, fields, status);

  const edits = EDITABLE_FIELDS.filter((name) => change[name] !== undefined)
    .map((name) => [name, change[name] || null] as const)
    .filter(([name, value]) => value !== fields[name]);
  const comments = [change.comment, change.note].filter(Boolean);
  const activities = [
    ...edits.map(([name, value]) =>
      requestActivity(principal, 'edited', `${FIELD_LABELS[name]}: ${value ?? 'cleared'}`),
    ),
    ...comments.map((comment) => requestActivity(principal, 'comment', comment)),
    ...(hasMoved ? [requestActivity(principal, 'status', status)] : []),
  ];
  if (activities.length === 0) return;
  saveChange(view, request, { ...Object.fromEntries(edits), status }, activities);

  if (!hasMoved) return;
  if (earnsRefund(principal.roles, fields.status, status)) refundRequest(view, row);
  if (fields.subject === 'takedown') tellAlerts(view, row.id, status);
}

export function addAttachments(view: View, request: StoredRequest, uploads: Upload[]): void {
  if (uploads.length === 0) throw new ApiError('BadRequest', 'The form holds no file.');
  const held = request.fields.attachments;
  const sizes = uploads.map(({ name, bytes }) => ({ name, size: bytes.length }));
  const fault = attachmentFault(sizes, held.length);
  if (fault) throw new ApiError(fault.code, fault.message);

  const added = uploads.map((upload) => storeAttachment(view, request.row, upload));
  const activities = added.map(({ name }) => requestActivity(view.principal, 'attached', name));
  saveChange(view, request, { attachments: [...held, ...added] }, activities);
}

export function noteCheck(view: View, request: StoredRequest, result: string): void {
  saveChange(view, request, {}, [requestActivity(view.principal, 'checked', result)]);
}

function saveChange(
  view: View,
  { collection, row, fields }: StoredRequest,
  changes: Partial<RequestFields>,
  activities: RequestActivity[],
): void {
  saveRecord(view.db, collection, row, {
    ...fields,
    ...changes,
    activities: [...fields.activities, ...activities],
    updated_at: new Date().toISOString(),
  });
  markUnreadForOthers(view, row.id);
}

function assertMayMove(principal: Principal, request: RequestFields, to: RequestStatus): void {
  const noun = request.collection === 'takedowns' ? 'takedown' : 'request';
  const allowed = movesFrom(request).map((move) => move.to);
  if (!allowed.includes(to)) {
    const instead = allowed.length > 0 ? `It can move to ${withOr(allowed)}` : 'It is final';
    const message = `A ${noun} that is ${request.status} cannot move to ${to}. ${instead}.`;
    throw new ApiError('Conflict', message, { allowed });
  }
  if (!movesFor(principal.roles, request).some((move) => move.to === to)) {
    throw new ApiError(
      'Forbidden',
      `Only the analysts who work on a ${noun} can move it to ${to}.`,
    );
  }
}
