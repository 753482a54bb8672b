import { z } from 'zod';

const STATUS_BY_CODE = {
  BadRequest: 400,
  AttributeError: 400,
  FilterSyntaxError: 400,
  ValidationError: 400,
  LimitExceeded: 400,
  Unauthorized: 401,
  CodeRequired: 401,
  TokenExpired: 401,
  ModuleRequired: 402,
  Forbidden: 403,
  ActivationRequired: 403,
  ServiceUser: 403,
  TokenUsed: 403,
  NotFound: 404,
  MethodNotAllowed: 405,
  Conflict: 409,
  NoCredits: 409,
  PreconditionFailed: 412,
  TooLarge: 413,
  TooManyRequests: 429,
  InternalError: 500,
  Offline: 503,
  PortalUnavailable: 503,
  SignalsUnavailable: 503,
  WorkspaceUnavailable: 503,
  Timeout: 504,
} as const;

export type ErrorCode = keyof typeof STATUS_BY_CODE;

export const errorBodySchema = z
  .object({ code: z.string(), message: z.string(), details: z.unknown().default(null) })
  .meta({ id: 'Error' });
export type ErrorBody = z.infer<typeof errorBodySchema>;

/** A failure that the caller can understand. Any other error is answered as a plain 500. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly details: unknown;

  constructor(code: ErrorCode, message: string, details: unknown = null) {
    super(message);
    this.code = code;
    this.details = details;
  }

  get status(): number {
    return STATUS_BY_CODE[this.code];
  }

  get body(): ErrorBody {
    return { code: this.code, message: this.message, details: this.details };
  }
}

/** A reply's JSON. A refusal is thrown, in the portal's own words. */
export async function bodyOf(response: {
  ok: boolean;
  json(): Promise<unknown>;
}): Promise<unknown> {
  const body = await response.json();
  if (!response.ok) throw new Error(errorBodySchema.parse(body).message);
  return body;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The first fault that zod found, as "field: what is wrong". */
export function describeInvalid({ issues: [issue] }: z.ZodError): string {
  const field = issue?.path.join('.');
  const problem = issue?.message ?? 'Invalid input';
  return field ? `${field}: ${problem}` : problem;
}

export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new ApiError('ValidationError', describeInvalid(result.error), result.error.issues);
}
