import { z } from 'zod';
import { defineRoute, type Route } from '../route.ts';
import { alertRoutes } from './alerts.ts';
import { brandRoutes } from './brand.ts';
import { catalogueEditRoutes } from './catalogue-edits.ts';
import { collectionRoutes } from './collections.ts';
import { profileRoutes } from './profile.ts';
import { attackMatrixRoutes } from './attack-matrix.ts';
import { ransomwareRoutes } from './ransomware.ts';
import { vulnerabilityRankingRoutes } from './vulnerability-ranking.ts';
import { exportRoutes } from './exports.ts';
import { reportRoutes } from './reports.ts';
import { lookupRoutes } from './lookup.ts';
import { savedSearchRoutes } from './saved-searches.ts';
import { readStateRoutes } from './read-state.ts';
import { queueRoutes } from './queue.ts';
import { requestRoutes } from './requests.ts';
import { notificationRoutes } from './notifications.ts';
import { identityRoutes } from './identities.ts';
import { handOverRoutes } from './hand-over.ts';
import { authenticationRoutes } from './authentication.ts';
import { administrationRoutes } from './administration.ts';
import { syncRoutes } from './sync.ts';
import { accountRoutes } from './account.ts';
import { creditRoutes } from './credits.ts';
import { statusRoutes } from './status.ts';
import { collectorRoutes } from './collectors.ts';
import { supplierRoutes } from './suppliers.ts';
import { watchRuleRoutes } from './watch-rules.ts';
import { taskRoutes } from './tasks.ts';

const openApiRoute = defineRoute(
  {
    method: 'get',
    path: '/v0/openapi.json',
    access: 'member',
    summary: 'This document',
    response: z.object({}),
  },
  async () => {
    const { openApiDocument } = await import('../openapi.ts');
    return openApiDocument(ROUTES);
  },
);

export const ROUTES: Route[] = [
  ...alertRoutes,
  ...queueRoutes,
  ...requestRoutes,
  ...notificationRoutes,
  ...identityRoutes,
  ...handOverRoutes,
  ...authenticationRoutes,
  ...administrationRoutes,
  ...syncRoutes,
  ...accountRoutes,
  ...creditRoutes,
  ...attackMatrixRoutes,
  ...ransomwareRoutes,
  ...vulnerabilityRankingRoutes,
  ...exportRoutes,
  ...reportRoutes,
  ...lookupRoutes,
  ...savedSearchRoutes,
  ...readStateRoutes,
  ...catalogueEditRoutes,
  ...collectionRoutes,
  ...profileRoutes,
  ...supplierRoutes,
  ...watchRuleRoutes,
  ...brandRoutes,
  ...statusRoutes,
  ...collectorRoutes,
  ...taskRoutes,
  openApiRoute,
];
