import type { ReactElement } from 'react';
import { Link, useLocation, type LinkProps } from 'react-router-dom';
import { isWindowRoute } from '#shared/window-content.ts';
import { withAlertModal } from './alert-modal-state.ts';
import { alertRoute } from './record-routes.ts';

const ALERT_PAGE = /^(?!\/servicerequests\/).*\/alert\/issue\//;

/** Opens an alert over the page, so that the analyst keeps their place. */
export function AlertLink({
  id,
  ...props
}: { id: number | string } & Omit<LinkProps, 'id' | 'to'>): ReactElement {
  const location = useLocation();
  // One alert over another would leave it unclear which of them a key acts on.
  const goesToPage = ALERT_PAGE.test(location.pathname) || isWindowRoute(location.pathname);
  return <Link to={goesToPage ? alertRoute({ id }) : withAlertModal(location, id)} {...props} />;
}
