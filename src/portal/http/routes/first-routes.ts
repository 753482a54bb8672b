import type { Route } from '../route.ts';
import { accountRoutes } from './account.ts';
import { collectionRoutes } from './collections.ts';
import { identityRoutes } from './identities.ts';
import { lookupRoutes } from './lookup.ts';
import { notificationRoutes } from './notifications.ts';
import { profileRoutes } from './profile.ts';
import { queueRoutes } from './queue.ts';
import { readStateRoutes } from './read-state.ts';
import { statusRoutes } from './status.ts';
import { taskRoutes } from './tasks.ts';

/**
 * What a window asks for until it shows the queue. A portal answers these before it has loaded the
 * rest, so none of them may match a request that is meant for another route.
 */
export const FIRST_ROUTES: Route[] = [
  ...queueRoutes,
  ...notificationRoutes,
  ...identityRoutes,
  ...accountRoutes,
  ...lookupRoutes,
  ...readStateRoutes,
  ...collectionRoutes,
  ...profileRoutes,
  ...statusRoutes,
  ...taskRoutes,
];
