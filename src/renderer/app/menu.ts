import type { IconName } from '@blueprintjs/core';
import { ENTITY_KINDS } from '#renderer/entities/entity-kinds.ts';
import type { CatalogueName } from '#shared/api/catalogue.ts';

export interface MenuEntry {
  route: string;
  label: string;
  icon: IconName;
}

export interface MenuGroup {
  title?: string;
  entries: MenuEntry[];
}

function catalogue(name: CatalogueName, path: string): MenuEntry {
  const { plural: label, icon } = ENTITY_KINDS[name];
  return { route: `/catalogs/${path}`, label, icon };
}

const MENU: MenuGroup[] = [
  {
    entries: [
      { route: '/incidentmanagement', label: 'Incident Management', icon: 'inbox' },
      { route: '/vulnerabilities', label: 'Vulnerabilities', icon: 'shield' },
      { route: '/servicerequests', label: 'Service Requests', icon: 'chat' },
    ],
  },
  {
    title: 'Analytics',
    entries: [
      { route: '/analytics/intelligence', label: 'Intelligence', icon: 'document' },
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
  return MENU;
}
