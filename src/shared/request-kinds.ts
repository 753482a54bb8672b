import type { RequestCollection } from './request-status.ts';

export type RequestKind = 'takedown' | 'request';

interface Listing {
  collections: RequestCollection[];
  filter: string;
}

/** The two lists. A script may ask for a takedown with a service request, so the subject decides. */
export const REQUEST_LISTS: Record<RequestKind, Listing> = {
  takedown: { collections: ['takedowns', 'rfis'], filter: 'subject:takedown' },
  request: { collections: ['rfis', 'support'], filter: 'NOT subject:takedown' },
};

/** A reference to a request has no subject, and is then taken by its collection. */
export function kindOf(request: { collection: string; subject?: string }): RequestKind {
  const isTakedown = request.collection === 'takedowns' || request.subject === 'takedown';
  return isTakedown ? 'takedown' : 'request';
}
