import type { ReactElement } from 'react';
import {
  Navigate,
  NavigationType,
  useLocation,
  useNavigationType,
  useParams,
} from 'react-router-dom';
import { withAlertModal } from '#renderer/entities/alert-modal-state.ts';
import { TicketPage } from '#renderer/features/alerts/ticket-page.tsx';
import { useMenu } from '../menu.ts';

/**
 * `/{parent}/alert/issue/{id}`. Followed from inside the app it is a modal over its parent, which
 * may be any page on the menu. Opened directly it is a page.
 */
export function AlertUnderParent(): ReactElement {
  const { area, page, issue = '' } = useParams();
  const { search } = useLocation();
  const wasFollowed = useNavigationType() === NavigationType.Push;
  const pathname = `/${[area, page].filter(Boolean).join('/')}`;
  const hasParent = useMenu().some(({ entries }) =>
    entries.some(({ route }) => route === pathname),
  );
  if (!wasFollowed || !hasParent) return <TicketPage id={issue} />;
  return <Navigate replace to={withAlertModal({ pathname, search }, issue)} />;
}
