// The renderer's entry point, for every kind of window.
import './strict-zod.ts';
import '@blueprintjs/core/lib/css/blueprint.css';
import './global.css';
import { BlueprintProvider, FocusStyleManager } from '@blueprintjs/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { getDefaultStore } from 'jotai';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { askDesktop } from '#renderer/api/desktop.ts';
import { queryClient } from '#renderer/api/query-client.ts';
import { refreshAfter } from '#renderer/api/refresh.ts';
import { chooseTimeZone } from '#renderer/api/time-zone.ts';
import { requestFormAtom } from '#renderer/entities/request-form-state.ts';
import { AskForPremium } from '#renderer/ui/premium-upsell.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { isWindowRoute } from '#shared/window-content.ts';
import { loadIcons } from './icons.ts';
import { reportFaults } from './report-faults.ts';
import { ROUTES } from './routes.tsx';
import { WINDOW_ROUTES } from './routes/window-routes.tsx';
import { followTheme } from './theme.ts';

reportFaults();
const router = createBrowserRouter(isWindowRoute(location.pathname) ? WINDOW_ROUTES : ROUTES);
const root = document.getElementById('root');

// Paper is white, whatever the screen's theme.
if (!location.pathname.startsWith('/print/')) followTheme();
FocusStyleManager.onlyShowFocusOnTabs();
window.watchfloor.listen('portal:changed', refreshAfter);
window.watchfloor.listen('desktop:problem', showError);
window.watchfloor.listen('desktop:navigate', (route) => void router.navigate(route));

// Dates are formatted all over the page, so a change of zone simply starts the page again.
window.watchfloor.listen('desktop:clock-changed', () => location.reload());
const [clock] = await Promise.all([askDesktop('desktop:read-clock', undefined), loadIcons()]);
chooseTimeZone(clock);

function askForPremium(): void {
  getDefaultStore().set(requestFormAtom, { subject: 'premium' });
}

if (root) {
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <BlueprintProvider>
          <AskForPremium value={askForPremium}>
            <RouterProvider router={router} />
          </AskForPremium>
        </BlueprintProvider>
      </QueryClientProvider>
    </StrictMode>,
  );
}
