import { lazy, Suspense, type ReactElement } from 'react';
import { TicketPage } from '#renderer/features/alerts/ticket-page.tsx';
import { RequestView } from '#renderer/features/requests/request-view.tsx';
import { Loading } from '#renderer/ui/load-states.tsx';
import type { WindowItem } from '#shared/window-content.ts';

const OpenSignal = lazy(async () => ({
  default: (await import('#renderer/features/signals/signal-page.tsx')).OpenSignal,
}));
const OpenEntity = lazy(async () => ({
  default: (await import('#renderer/features/catalogues/detail/entity-page.tsx')).OpenEntity,
}));
const OpenReport = lazy(async () => ({
  default: (await import('#renderer/features/intelligence/open-report.tsx')).OpenReport,
}));

/** Whatever a side window can show, drawn by the feature that it belongs to. */
export function ItemView({ item }: { item: WindowItem }): ReactElement {
  return <Suspense fallback={<Loading />}>{viewOf(item)}</Suspense>;
}

function viewOf(item: WindowItem): ReactElement {
  const id = String(item.id);
  if (item.kind === 'signal') return <OpenSignal id={id} />;
  if (item.kind === 'entity') return <OpenEntity collection={item.collection} id={id} />;
  if (item.kind === 'report') return <OpenReport key={id} kind={item.collection} id={id} />;
  if (item.kind === 'alert') return <TicketPage id={id} />;
  return <RequestView kind={item.kind} id={id} />;
}
