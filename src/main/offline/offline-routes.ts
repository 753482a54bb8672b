// What each route of the API does while the portal is down.
import type { SyncPart } from '#shared/api/sync.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';

/** Who answers in the portal's place: the page cache, or a part of the offline copy. */
export type StandIn = 'cache' | SyncPart;

export type Handling =
  | { kind: 'read'; standIns: StandIn[] }
  /** It waits in the outbox. A quiet one is not listed, and is dropped if it is refused. */
  | { kind: 'queued'; isQuiet: boolean }
  /** It is kept on this computer, online or not. */
  | { kind: 'draft' }
  /** It needs the portal. */
  | { kind: 'direct' };

const read = (...standIns: StandIn[]): Handling => ({ kind: 'read', standIns });
const TICKETS = 'issue/(incidents|takedowns|rfis|support)';

/** The first pattern that matches "METHOD path" wins. The path follows `/api/v0/`. */
const ROUTES: [RegExp, Handling][] = [
  [/^\w+ drafts\b/, { kind: 'draft' }],
  [/^GET (changes|admin|account|issue\/attachments)\b|\/email$/, { kind: 'direct' }],
  [
    new RegExp(`^GET (${TICKETS}\\b|(queue|hand-over|notifications|ping)$)`),
    read('tickets', 'cache'),
  ],
  [/^GET (catalog|attack|issue)\//, read('catalogues', 'cache')],
  // The copy holds no assets, so the portal's last ranking is better than the copy's own.
  [/^GET vulnerabilities\/ranking$/, read('cache', 'catalogues')],
  [/^POST lookup$/, read('cache', 'catalogues')],
  // The copy holds none of these, but its empty answer lets a page work that was never opened.
  [/^GET (queue\/|metis\/tasks$|saved_searches$|colleagues$)/, read('cache', 'tickets')],
  [/^GET /, read('cache')],
  [new RegExp(`^(POST|PATCH) ${TICKETS}\\b`), { kind: 'queued', isQuiet: false }],
  [/^(POST|DELETE) notifications\/read\b/, { kind: 'queued', isQuiet: true }],
];

export function pathOf({ url }: PortalRequest): string {
  return new URL(url).pathname.replace(/^\/api\/(v0\/)?/, '').replace(/\/$/, '');
}

export function handlingOf(request: PortalRequest): Handling {
  const line = `${request.method} ${pathOf(request)}`;
  return ROUTES.find(([pattern]) => pattern.test(line))?.[1] ?? { kind: 'direct' };
}
