import { on } from 'node:events';
import { pipeline, Readable } from 'node:stream';
import { Busboy } from '@fastify/busboy';

/** How a browser writes the three characters that cannot stand in a quoted file name. */
const ESCAPED = /%(?:22|0A|0D)/gi;

export interface FormFile {
  name: string;
  pieces: AsyncIterable<Uint8Array>;
}

export interface FormPart {
  field: string;
  /** Undefined for a part that is not a file. */
  name: string | undefined;
  /** Its `Content-Transfer-Encoding`, which has not been undone. */
  encoding: string;
  pieces: Readable;
}

export async function* formFiles(request: Request): AsyncGenerator<FormFile> {
  for await (const { name, pieces } of formParts(request)) {
    if (name === undefined) pieces.resume();
    else yield { name, pieces };
  }
}

/** A multipart form's parts as they arrive. Each has to be read before the next is asked for. */
export async function* formParts({ headers, body }: Request): AsyncGenerator<FormPart> {
  const form = new Busboy({
    headers: { 'content-type': headers.get('Content-Type') ?? '' },
    preservePath: true,
    isPartAFile: () => true,
  });
  const files = on(form, 'file', { close: ['finish'] });
  let latest: Readable | undefined;
  form.on('file', (_field, file) => {
    // Its reader is told of a failure too, but may not have begun.
    latest = file.on('error', () => undefined);
  });
  // Cancelling the body would close the connection before a refusal could be sent.
  const bytes = Readable.from(body?.values({ preventCancel: true }) ?? []);
  pipeline(bytes, form, (error) => error && latest?.destroy(error));
  try {
    for await (const [field, pieces, name, encoding] of files) {
      yield { field, name: name?.replace(ESCAPED, decodeURIComponent), encoding, pieces };
    }
  } finally {
    form.destroy();
  }
}
