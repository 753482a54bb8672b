// The renderer's entry point, for every kind of window.
import './strict-zod.ts';
import '@blueprintjs/core/lib/css/blueprint.css';
import './global.css';
import { BlueprintProvider, FocusStyleManager } from '@blueprintjs/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { queryClient, refreshAfter } from '#renderer/api/query-client.ts';
import { showError } from '#renderer/ui/toasts.ts';
import { ROUTES } from './routes.tsx';
import { followTheme } from './theme.ts';

const router = createBrowserRouter(ROUTES);
const root = document.getElementById('root');

// Paper is white, whatever the screen's theme.
if (!location.pathname.startsWith('/print/')) followTheme();
FocusStyleManager.onlyShowFocusOnTabs();
window.watchfloor.listen('portal:changed', refreshAfter);
window.watchfloor.listen('desktop:problem', showError);
window.watchfloor.listen('desktop:navigate', (route) => void router.navigate(route));

if (root) {
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <BlueprintProvider>
          <RouterProvider router={router} />
        </BlueprintProvider>
      </QueryClientProvider>
    </StrictMode>,
  );
}
