import { NonIdealState } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { Outlet, type RouteObject } from 'react-router-dom';
import { useAccount } from '#renderer/api/account.ts';
import { PremiumUpsell } from '#renderer/ui/premium-upsell.tsx';
import { hasPermission, isPermitted, type Permission } from '#shared/permissions.ts';

/** What an upsell calls the product that brings a page. */
const PRODUCTS: Partial<Record<Permission, string>> = {
  ransomware: 'Analytics Dashboards',
  analytics: 'Analytics Dashboards',
  easm: 'Attack Surface',
  identity: 'Identity Panel',
  supplyChain: 'Supply Chain',
};

/** Shows its children to those who may see them, and an upsell to the rest. */
export function ModuleGate(props: { permission: Permission; children: ReactNode }): ReactNode {
  const { permission, children } = props;
  const account = useAccount();
  if (isPermitted(account, permission)) return children;
  if (hasPermission(account.modules, permission)) {
    return <NonIdealState icon="lock" title="Only an analyst can open this page" />;
  }
  return <PremiumUpsell product={PRODUCTS[permission]} />;
}

/** Puts routes behind a gate: `gated('easm', { path: 'analytics/easm', … })`. */
export function gated(permission: Permission, ...children: RouteObject[]): RouteObject {
  const element = (
    <ModuleGate permission={permission}>
      <Outlet />
    </ModuleGate>
  );
  return { element, children };
}
