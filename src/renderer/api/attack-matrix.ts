import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { matrixSchema, navigatorLayerSchema } from '#shared/api/attack-matrix.ts';
import type { Matrix, MatrixQuery } from '#shared/api/attack-matrix.ts';
import { callApi } from './client.ts';
import { askDesktop } from './desktop.ts';

export function matrixQuery(parameters: MatrixQuery): UseQueryOptions<Matrix> {
  return queryOptions<Matrix>({
    queryKey: ['attack/matrix', parameters],
    queryFn: ({ signal }) => callApi('attack/matrix', matrixSchema, { parameters, signal }),
    placeholderData: keepPreviousData,
  });
}

/** Asks where to save the layer. Answers the path, or null if the analyst cancels. */
export async function saveNavigatorLayer(parameters: MatrixQuery): Promise<string | null> {
  const layer = await callApi('attack/layer', navigatorLayerSchema, { parameters });
  const fileName = `${layer.domain}-${parameters.heat}-layer.json`;
  return askDesktop('desktop:save-text', { fileName, text: JSON.stringify(layer, null, 2) });
}
