import type { ReactElement } from 'react';
import { Navigate, useParams, type RouteObject } from 'react-router-dom';
import { relatedRoute } from '#shared/search/search-address.ts';

const RELATIONS = {
  technology: 'technologies',
  industry: 'industries',
  location: 'locations',
  company: 'companies',
};

function redirection(name: string, routeFor: (entity: string) => string): RouteObject {
  return { path: `${name}/:entity`, element: <Redirect routeFor={routeFor} /> };
}

function Redirect({ routeFor }: { routeFor: (entity: string) => string }): ReactElement {
  return <Navigate replace to={routeFor(useParams().entity ?? '')} />;
}

export const SEARCH_ROUTES: RouteObject[] = [
  {
    path: 'search',
    lazy: {
      Component: async () => (await import('#renderer/features/search/search-page.tsx')).SearchPage,
    },
  },
  ...Object.entries(RELATIONS).map(([name, relation]) =>
    redirection(name, (entity) => relatedRoute(relation, entity)),
  ),
];
