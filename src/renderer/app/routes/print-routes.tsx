import type { RouteObject } from 'react-router-dom';

const pages = (): Promise<typeof import('#renderer/features/print/print-pages.tsx')> =>
  import('#renderer/features/print/print-pages.tsx');

export const PRINT_ROUTES: RouteObject[] = [
  { path: 'print/ticket/:issue', lazy: { Component: async () => (await pages()).TicketPrint } },
  { path: 'print/evidence/:issue', lazy: { Component: async () => (await pages()).EvidencePrint } },
  { path: 'print/hand-over', lazy: { Component: async () => (await pages()).HandOverPrint } },
];
