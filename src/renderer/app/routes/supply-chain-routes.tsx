import type { RouteObject } from 'react-router-dom';
import { gated } from '#renderer/entities/module-gate.tsx';

export const SUPPLY_CHAIN_ROUTES: RouteObject[] = [
  gated(
    'supplyChain',
    {
      path: 'supplychain',
      lazy: {
        Component: async () =>
          (await import('#renderer/features/supply-chain/suppliers-page.tsx')).SuppliersPage,
      },
    },
    {
      path: 'supplychain/supplier/:supplierId/:supplierName?',
      lazy: {
        Component: async () =>
          (await import('#renderer/features/supply-chain/supplier-page.tsx')).SupplierPage,
      },
    },
  ),
];
