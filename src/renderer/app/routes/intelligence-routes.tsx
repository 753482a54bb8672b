import type { RouteObject } from 'react-router-dom';
import { gated } from '#renderer/entities/module-gate.tsx';
import { ReportAlias, ReportRedirect } from '#renderer/features/intelligence/report-redirect.tsx';

export const INTELLIGENCE_ROUTES: RouteObject[] = [
  { path: 'finished_intel/:issue', element: <ReportAlias kind="finished_intel" /> },
  { path: 'raw_intel/:issue', element: <ReportAlias kind="raw_intel" /> },
  gated('intelligence', {
    path: 'analytics/intelligence',
    children: [
      { path: 'issue/:issue', element: <ReportRedirect /> },
      { path: 'finished_intel/:issue', element: <ReportAlias kind="finished_intel" /> },
      { path: 'raw_intel/:issue', element: <ReportAlias kind="raw_intel" /> },
      {
        lazy: {
          Component: async () =>
            (await import('#renderer/features/intelligence/intelligence-page.tsx'))
              .IntelligencePage,
        },
        children: [
          { index: true, element: null },
          { path: 'finished/issue/:finished', element: null },
          { path: 'raw/issue/:raw', element: null },
        ],
      },
    ],
  }),
];
