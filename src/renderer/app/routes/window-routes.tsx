import { replace, type LoaderFunctionArgs, type RouteObject } from 'react-router-dom';
import { askDesktop } from '#renderer/api/desktop.ts';
import { showError } from '#renderer/ui/toasts.ts';
import { SIDE_WINDOW_ROOT } from '#shared/window-content.ts';
import { Crashed } from '../route-errors.tsx';
import { SideWindow } from '../side-window.tsx';

/** All the routes of a side window. */
export const WINDOW_ROUTES: RouteObject[] = [
  { path: `${SIDE_WINDOW_ROOT}/*`, element: <SideWindow />, errorElement: <Crashed /> },
  { path: '*', loader: openInMain, element: null },
];

/** A link to a page opens in the main window, and this one stays as it is. */
function openInMain({ request }: LoaderFunctionArgs): Response {
  const { pathname, search } = new URL(request.url);
  askDesktop('window:open-in-main', pathname + search).catch(showError);
  return replace(location.pathname + location.search);
}
