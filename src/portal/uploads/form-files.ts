import { on } from 'node:events';
import { pipeline, Readable } from 'node:stream';
import { Busboy } from '@fastify/busboy';

/** How a browser writes the three characters that cannot stand in a quoted file name. */
const ESCAPED = /%(?:22|0A|0D)/gi;

export interface FormFile {
  name: string;
  pieces: AsyncIterable<Uint8Array>;
}

/** A multipart form's files as they arrive. Each has to be read before the next is asked for. */
export async function* formFiles({ headers, body }: Request): AsyncGenerator<FormFile> {
  const form = new Busboy({
    headers: { 'content-type': headers.get('Content-Type') ?? '' },
    preservePath: true,
    isPartAFile: (_field, _type, fileName) => fileName !== undefined,
  });
  const files = on(form, 'file', { close: ['finish'] });
  let latest: Readable | undefined;
  form.on('file', (_field, file) => {
    // Its reader is told of a failure too, but may not have begun.
    latest = file.on('error', () => undefined);
  });
  pipeline(Readable.from(body ?? []), form, (error) => error && latest?.destroy(error));
  try {
    for await (const [, pieces, name] of files) {
      yield { name: String(name).replace(ESCAPED, decodeURIComponent), pieces };
    }
  } finally {
    form.destroy();
  }
}
