import {
  matrixQuerySchema,
  matrixSchema,
  navigatorLayerSchema,
} from '#shared/api/attack-matrix.ts';
import { navigatorLayer } from '../../export/navigator-layer.ts';
import { attackMatrix } from '../../store/query/attack-matrix.ts';
import { defineRoute, type Route } from '../route.ts';

export const attackMatrixRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path: '/v0/attack/matrix',
      access: 'member',
      permission: 'catalogues',
      summary: "One domain's ATT&CK matrix, with a count for each technique",
      query: matrixQuerySchema,
      response: matrixSchema,
    },
    ({ stores, query }) => attackMatrix(stores, query),
  ),
  defineRoute(
    {
      method: 'get',
      path: '/v0/attack/layer',
      access: 'member',
      permission: 'catalogues',
      summary: 'The same counts as an ATT&CK Navigator layer',
      query: matrixQuerySchema,
      response: navigatorLayerSchema,
    },
    ({ stores, query }) => navigatorLayer(attackMatrix(stores, query)),
  ),
];
