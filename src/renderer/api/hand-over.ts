import { handOverSchema, type HandOver, type Period } from '#shared/api/hand-over.ts';
import { callApi } from './client.ts';

export function readHandOver(period: Period, signal?: AbortSignal): Promise<HandOver> {
  return callApi('hand-over', handOverSchema, { parameters: period, signal });
}
