import { isStaff, type Role } from './permissions.ts';

/** Takedowns have statuses of their own. The other two share those of a service request. */
export const REQUEST_COLLECTIONS = ['takedowns', 'rfis', 'support'] as const;
export type RequestCollection = (typeof REQUEST_COLLECTIONS)[number];

export const WAITING = 'Pending (waiting for provider)';
export const APPROVED = 'Approved for Production';

export const REQUEST_STATUSES = [
  'New',
  APPROVED,
  'In Progress',
  WAITING,
  'Feedback',
  'Resolved',
  'Rejected',
  'Closed',
] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export const FINISHED_STATUSES: readonly RequestStatus[] = ['Resolved', 'Rejected', 'Closed'];

export interface Move {
  to: RequestStatus;
  label: string;
  /** Whoever asked may make it too, and not only those who do the work. */
  isRequesters?: boolean;
}

export interface RequestState {
  collection: RequestCollection;
  status: RequestStatus;
}

type Machine = Partial<Record<RequestStatus, Move[]>>;

const START: Move = { to: 'In Progress', label: 'Start' };
const RESOLVE: Move = { to: 'Resolved', label: 'Resolve' };
const REJECT: Move = { to: 'Rejected', label: 'Reject' };
/** An analyst rejects a request, and its requester withdraws it. */
const DROP: Move = { ...REJECT, isRequesters: true };
const CANCEL: Move = { to: 'Closed', label: 'Cancel takedown', isRequesters: true };

const TAKEDOWN_MOVES: Machine = {
  New: [START, REJECT, CANCEL],
  'In Progress': [{ to: WAITING, label: 'Wait for provider' }, RESOLVE, REJECT, CANCEL],
  [WAITING]: [RESOLVE, { to: 'In Progress', label: 'Resume' }, REJECT, CANCEL],
  Resolved: [{ to: 'In Progress', label: 'Reopen', isRequesters: true }],
  Rejected: [],
  Closed: [],
};

const SERVICE_MOVES: Machine = {
  New: [{ to: APPROVED, label: 'Approve' }, DROP],
  [APPROVED]: [START, DROP],
  'In Progress': [RESOLVE, { to: 'Feedback', label: 'Ask for feedback' }, DROP],
  Feedback: [{ to: 'In Progress', label: 'Resume', isRequesters: true }, RESOLVE, DROP],
  Resolved: [{ to: 'Closed', label: 'Close', isRequesters: true }],
  Rejected: [],
  Closed: [],
};

function machineOf(collection: RequestCollection): Machine {
  return collection === 'takedowns' ? TAKEDOWN_MOVES : SERVICE_MOVES;
}

export function statusesOf(collection: RequestCollection): RequestStatus[] {
  return REQUEST_STATUSES.filter((status) => status in machineOf(collection));
}

/** Reads `in_progress`, `RESOLVED` and plain `pending`. */
export function statusNamed(text: string): RequestStatus | undefined {
  const name = text.trim().toLowerCase().replaceAll(/[_-]/g, ' ');
  if (name === 'pending') return WAITING;
  if (name === 'approved') return APPROVED;
  return REQUEST_STATUSES.find((status) => status.toLowerCase() === name);
}

/** Every move that leads on from a status, the usual one first. */
export function movesFrom({ collection, status }: RequestState): Move[] {
  return machineOf(collection)[status] ?? [];
}

/** A team with no vendor carries out its own takedowns, so a client's analysts work those too. */
export function worksOn(roles: readonly Role[], collection: RequestCollection): boolean {
  if (isStaff(roles)) return true;
  return collection === 'takedowns' && roles.includes('ROLE_CLIENT_ANALYST');
}

export function movesFor(roles: readonly Role[], request: RequestState): Move[] {
  if (worksOn(roles, request.collection)) return movesFrom(request);
  return movesFrom(request)
    .filter(({ isRequesters }) => isRequesters)
    .map((move) => (move.to === 'Rejected' ? { ...move, label: 'Withdraw' } : move));
}

/** In credits, where they are metered. Support is free, so that a client can ask for more. */
export function priceOf(collection: RequestCollection): number {
  return collection === 'support' ? 0 : 1;
}

/** A client cannot take its credit back by rejecting work that has begun. */
export function earnsRefund(
  roles: readonly Role[],
  from: RequestStatus,
  to: RequestStatus,
): boolean {
  if (from === 'New') return to === 'Rejected' || to === 'Closed';
  return to === 'Rejected' && isStaff(roles);
}
