import type { IconName } from '@blueprintjs/core';
import { cataloguePermission } from '#renderer/api/access.ts';
import { useAccount } from '#renderer/api/account.ts';
import { ENTITY_KINDS } from '#renderer/entities/entity-kinds.ts';
import type { CatalogueName } from '#shared/api/catalogue.ts';
import { isPermitted, type Permission } from '#shared/permissions.ts';

export interface MenuEntry {
  route: string;
  label: string;
  icon: IconName;
  /** Without it, the entry is hidden. */
  permission?: Permission;
}

export interface MenuGroup {
  title?: string;
  entries: MenuEntry[];
}

function catalogue(name: CatalogueName, path: string): MenuEntry {
  const { plural: label, icon } = ENTITY_KINDS[name];
  return { route: `/catalogs/${path}`, label, icon, permission: cataloguePermission(name) };
}

const MENU: MenuGroup[] = [
  {
    entries: [
      { route: '/', label: 'Dashboard', icon: 'dashboard' },
      { route: '/incidentmanagement', label: 'Incident Management', icon: 'inbox' },
      { route: '/vulnerabilities', label: 'Vulnerabilities', icon: 'shield' },
      { route: '/supplychain', label: 'Supply Chain', icon: 'truck', permission: 'supplyChain' },
      {
        route: '/identitypanel',
        label: 'Identity Panel',
        icon: 'id-number',
        permission: 'identity',
      },
      { route: '/servicerequests', label: 'Service Requests', icon: 'chat' },
    ],
  },
  {
    title: 'Analytics',
    entries: [
      {
        route: '/analytics/intelligence',
        label: 'Intelligence',
        icon: 'document',
        permission: 'intelligence',
      },
      {
        route: '/analytics/ransomware',
        label: 'Ransomware',
        icon: 'lock',
        permission: 'ransomware',
      },
      {
        route: '/analytics/analytics',
        label: 'Analytics',
        icon: 'timeline-bar-chart',
        permission: 'analytics',
      },
      {
        route: '/analytics/easm',
        label: 'Attack Surface',
        icon: 'globe-network',
        permission: 'easm',
      },
      { route: '/search', label: 'Search', icon: 'search' },
      { route: '/lookup', label: 'Look-up', icon: 'search-text' },
    ],
  },
  {
    title: 'Catalogs',
    entries: [
      catalogue('threat_actors', 'threatactors'),
      catalogue('malware_kits', 'malwarekits'),
      catalogue('attcks', 'attck'),
      catalogue('sources', 'sources'),
      catalogue('vulnerabilities', 'vulnerabilities'),
    ],
  },
];

/** The pages that this user can open, for the navigation rail and the palette. */
export function useMenu(): MenuGroup[] {
  const account = useAccount();
  const isOpen = ({ permission = 'everyone' }: MenuEntry): boolean =>
    isPermitted(account, permission);
  return MENU.map((group) => ({ ...group, entries: group.entries.filter(isOpen) })).filter(
    ({ entries }) => entries.length > 0,
  );
}
