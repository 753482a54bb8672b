import { entityRoute } from '#renderer/entities/entity-routes.ts';
import { alertRoute, REQUEST_LIST_ROUTE } from '#renderer/entities/record-routes.ts';
import { signalRoute, takedownRoute } from '#renderer/entities/record-routes.ts';
import { reportPath } from '#renderer/entities/report-address.ts';
import { asLabel } from '#renderer/ui/formats.ts';
import type { Alert } from '#shared/api/tickets.ts';
import type { Aspect, WindowContent, WindowItem } from '#shared/window-content.ts';

/** The part of an alert that a following window shows. Its entity is its actor, if it has one. */
export function itemOf(alert: Alert, aspect: Aspect): WindowItem | undefined {
  if (aspect === 'ticket') return { kind: 'alert', id: alert.id };
  if (aspect === 'signal')
    return alert.signal_id ? { kind: 'signal', id: alert.signal_id } : undefined;
  const [entity] = [...alert.threat_actors, ...alert.malware_kits, ...alert.vulnerabilities];
  return entity && { kind: 'entity', collection: entity.collection, id: entity.id };
}

/** The follower that shows things of the item's kind. No alert leads to a report or a request. */
export function followerLike({ kind }: WindowItem): WindowContent | undefined {
  if (kind === 'alert') return { kind: 'follow', aspect: 'ticket' };
  return kind === 'signal' || kind === 'entity' ? { kind: 'follow', aspect: kind } : undefined;
}

/** The item's page in the main window. */
export function pageOfItem(item: WindowItem): string | undefined {
  if (item.kind === 'signal') return signalRoute(item);
  if (item.kind === 'entity') return entityRoute(item);
  if (item.kind === 'report') return reportPath(item);
  if (item.kind === 'request') return `${REQUEST_LIST_ROUTE}/issue/${item.id}`;
  return item.kind === 'alert' ? alertRoute(item) : takedownRoute(item);
}

/** A title for the kinds whose views set none, because elsewhere they share a page with a list. */
export function titleOfItem({ kind, id }: WindowItem): string | undefined {
  return ['report', 'request', 'takedown'].includes(kind) ? `${asLabel(kind)} #${id}` : undefined;
}
