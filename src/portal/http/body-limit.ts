import { ApiError } from '#shared/api-error.ts';
import { inMegabytes, LIMITS } from '#shared/limits.ts';

const LARGEST_FORM = LIMITS.attachments * LIMITS.attachmentBytes + LIMITS.requestJsonBytes;
const LARGEST_IN_WORDS = `${LIMITS.attachments} attachments of ${inMegabytes(LIMITS.attachmentBytes)} each`;

export function withFormLimit(request: Request): Request {
  return withBodyLimit(request, LARGEST_FORM, LARGEST_IN_WORDS);
}

/** The same request, with a body that is refused before it can outgrow the limit. */
export function withBodyLimit(
  request: Request,
  limit: number,
  limitInWords = inMegabytes(limit),
): Request {
  const tooLarge = (): ApiError =>
    new ApiError('TooLarge', `The request is over the limit of ${limitInWords}.`);
  const { url, method, headers } = request;
  if (Number(headers.get('Content-Length')) > limit) throw tooLarge();
  // Node holds a body to its stated length, so only one sent in chunks has to be counted.
  if (!headers.has('Transfer-Encoding') || !request.body) return request;

  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      if (received > limit) controller.error(tooLarge());
      else controller.enqueue(chunk);
    },
  });
  const body = request.body.pipeThrough(counter, { preventCancel: true });
  return new Request(url, { method, headers, body, duplex: 'half' });
}
