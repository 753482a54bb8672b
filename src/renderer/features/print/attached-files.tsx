import type { ReactElement, ReactNode } from 'react';
import { formatTime } from '#renderer/ui/formats.ts';
import type { Attachment } from '#shared/api/requests.ts';
import { defangText } from '#shared/defang.ts';
import { countOf } from '#shared/words.ts';
import { Part, Quiet, Table, type Column } from './paper.tsx';

const LARGEST = { width: 500, height: 300 };
/** Pixels for each unit of the page, so that the text in a screenshot can still be read. */
const DENSITY = 2;
/** SVG is left out, because it is a document that can load others. */
const IMAGE_NAME = /\.(png|jpe?g|gif|webp|bmp|avif)$/i;

const COLUMNS: Column<Attachment>[] = [
  {
    title: 'File and SHA-256',
    cell: ({ name, sha256 }) => (
      <>
        <div>{defangText(name)}</div>
        <code>{sha256}</code>
      </>
    ),
  },
  {
    title: 'Size and time added',
    percent: 26,
    cell: ({ size, created_at: added }) => `${countOf(size, 'byte')}\n${formatTime(added)}`,
  },
];

/** The list of a request's files, then those of them that are pictures. */
export async function attachedFiles(title: string, files: Attachment[]): Promise<ReactNode> {
  if (files.length === 0) return null;
  const figures: ReactElement[] = [];
  // One at a time, because a decoded picture is far larger than its file.
  for (const file of files) {
    if (IMAGE_NAME.test(file.name)) figures.push(await figureOf(file));
  }
  return (
    <Part title={title}>
      <Table columns={COLUMNS} rows={files} />
      {figures}
    </Part>
  );
}

async function figureOf({ id, name }: Attachment): Promise<ReactElement> {
  const canvas = await drawAttachment(id).catch(() => undefined);
  return (
    <figure key={id}>
      {canvas && <div ref={(holder) => holder?.replaceChildren(canvas)} />}
      <figcaption>
        <Quiet>{defangText(canvas ? name : `${name} could not be shown as a picture.`)}</Quiet>
      </figcaption>
    </figure>
  );
}

async function drawAttachment(id: number): Promise<HTMLCanvasElement> {
  const response = await fetch(`/api/v0/issue/attachments/${id}`);
  const picture = await createImageBitmap(await response.blob());
  const scale = Math.min(1, LARGEST.width / picture.width, LARGEST.height / picture.height);
  const pixelScale = Math.min(1, scale * DENSITY);

  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(picture.width * pixelScale));
  canvas.height = Math.max(1, Math.round(picture.height * pixelScale));
  canvas.style.width = `${picture.width * scale}px`;
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas;
}
