import type { RouteObject } from 'react-router-dom';
import { gated } from '#renderer/entities/module-gate.tsx';
import { SupplierPage } from '#renderer/features/supply-chain/supplier-page.tsx';
import { SuppliersPage } from '#renderer/features/supply-chain/suppliers-page.tsx';

export const SUPPLY_CHAIN_ROUTES: RouteObject[] = [
  gated(
    'supplyChain',
    { path: 'supplychain', element: <SuppliersPage /> },
    { path: 'supplychain/supplier/:supplierId/:supplierName?', element: <SupplierPage /> },
  ),
];
