import { z } from 'zod';
import { ApiError } from '#shared/api-error.ts';

const delaySchema = z.object({ retry_after: z.int() });

export function errorResponse(error: ApiError): Response {
  const response = Response.json(error.body, { status: error.status });
  const { data: delay } = delaySchema.safeParse(error.details);
  if (delay) response.headers.set('Retry-After', String(delay.retry_after));
  return response;
}

/** It names no cause, because an unexpected error's message may quote what is stored. */
export function internalError(): ApiError {
  return new ApiError('InternalError', 'The portal could not complete this request.');
}
