import type { ComponentType, ReactElement } from 'react';
import { Navigate, useLocation, useParams, type RouteObject } from 'react-router-dom';
import { cataloguePermission } from '#renderer/api/access.ts';
import { catalogueRoute } from '#renderer/entities/entity-routes.ts';
import { gated } from '#renderer/entities/module-gate.tsx';
import type { PagedName } from '#renderer/features/catalogues/catalogue.ts';

interface CatalogueRoute {
  collection: PagedName;
  aliases: string[];
  loadIndex: () => Promise<ComponentType>;
}

const CATALOGUES: CatalogueRoute[] = [
  {
    collection: 'threat_actors',
    aliases: ['threat_actor', 'provider', 'persona'],
    loadIndex: async () =>
      (await import('#renderer/features/catalogues/threat-actors.tsx')).ThreatActorsPage,
  },
  {
    collection: 'malware_kits',
    aliases: ['malware_kit'],
    loadIndex: async () =>
      (await import('#renderer/features/catalogues/malware-kits.tsx')).MalwareKitsPage,
  },
  {
    collection: 'attcks',
    aliases: ['attck'],
    loadIndex: async () => (await import('./attack-page.tsx')).AttackPage,
  },
  {
    collection: 'sources',
    aliases: ['source'],
    loadIndex: async () => (await import('#renderer/features/catalogues/sources.tsx')).SourcesPage,
  },
  {
    collection: 'vulnerabilities',
    aliases: ['vulnerability'],
    loadIndex: async () =>
      (await import('#renderer/features/catalogues/vulnerabilities.tsx')).VulnerabilitiesPage,
  },
];

function routesOf({ collection, aliases, loadIndex }: CatalogueRoute): RouteObject[] {
  const index = catalogueRoute(collection);
  const detail = `${index}/entity/:entity`;
  const loadDetail = async (): Promise<ReactElement> => {
    const { EntityPage } = await import('#renderer/features/catalogues/detail/entity-page.tsx');
    return <EntityPage collection={collection} />;
  };
  // An alias may stand for the type, for the word "entity", for both, or for the whole path.
  const aliased = aliases.flatMap((alias) => [
    `/catalogs/${alias}/entity/:entity`,
    `${index}/${alias}/:entity`,
    `/catalogs/${alias}/:entity`,
    `/${alias}/:entity`,
  ]);
  return [
    gated(
      cataloguePermission(collection),
      { path: index, lazy: { Component: loadIndex } },
      { path: detail, lazy: { element: loadDetail } },
    ),
    ...aliased
      .filter((path) => path !== detail)
      .map((path) => ({ path, element: <ToDetailPage index={index} /> })),
  ];
}

function ToDetailPage({ index }: { index: string }): ReactElement {
  const { entity = '' } = useParams();
  const { search } = useLocation();
  const pathname = `${index}/entity/${encodeURIComponent(entity)}`;
  return <Navigate replace to={{ pathname, search }} />;
}

export const CATALOGUE_ROUTES: RouteObject[] = [
  { path: '/catalogs', element: <Navigate replace to="threatactors" /> },
  ...CATALOGUES.flatMap(routesOf),
];
