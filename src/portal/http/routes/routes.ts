import { z } from 'zod';
import { defineRoute, type Route } from '../route.ts';
import { accountRoutes } from './account.ts';
import { administrationRoutes } from './administration.ts';
import { alertRoutes } from './alerts.ts';
import { attackMatrixRoutes } from './attack-matrix.ts';
import { authenticationRoutes } from './authentication.ts';
import { brandRoutes } from './brand.ts';
import { catalogueEditRoutes } from './catalogue-edits.ts';
import { collectionRoutes } from './collections.ts';
import { collectorRoutes } from './collectors.ts';
import { creditRoutes } from './credits.ts';
import { draftRoutes } from './drafts.ts';
import { exportRoutes } from './exports.ts';
import { handOverRoutes } from './hand-over.ts';
import { identityRoutes } from './identities.ts';
import { importRoutes } from './imports.ts';
import { lookupRoutes } from './lookup.ts';
import { mailedLinkRoutes } from './mailed-links.ts';
import { notificationRoutes } from './notifications.ts';
import { ownAccountRoutes } from './own-account.ts';
import { profileRoutes } from './profile.ts';
import { queueRoutes } from './queue.ts';
import { ransomwareRoutes } from './ransomware.ts';
import { readStateRoutes } from './read-state.ts';
import { reportRoutes } from './reports.ts';
import { requestRoutes } from './requests.ts';
import { retentionRoutes } from './retention.ts';
import { samlRoutes } from './saml.ts';
import { savedSearchRoutes } from './saved-searches.ts';
import { statusRoutes } from './status.ts';
import { supplierRoutes } from './suppliers.ts';
import { suppressionRoutes } from './suppressions.ts';
import { syncRoutes } from './sync.ts';
import { taskRoutes } from './tasks.ts';
import { userRoutes } from './users.ts';
import { vulnerabilityRankingRoutes } from './vulnerability-ranking.ts';
import { watchRuleRoutes } from './watch-rules.ts';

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
  ...suppressionRoutes,
  ...queueRoutes,
  ...requestRoutes,
  ...draftRoutes,
  ...notificationRoutes,
  ...identityRoutes,
  ...handOverRoutes,
  ...authenticationRoutes,
  ...samlRoutes,
  ...mailedLinkRoutes,
  ...ownAccountRoutes,
  ...userRoutes,
  ...retentionRoutes,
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
  ...importRoutes,
  ...taskRoutes,
  openApiRoute,
];
