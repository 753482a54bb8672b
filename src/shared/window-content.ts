import { z } from 'zod';
import { REPORT_KINDS } from './report-kinds.ts';

const id = z.int().positive();

/** What a window of its own can be pinned to. It holds ids only, so it is safe to store in the clear. */
const windowItemSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['alert', 'takedown', 'request']), id }),
  z.object({ kind: z.literal('report'), collection: z.enum(REPORT_KINDS), id }),
  z.object({ kind: z.literal('entity'), collection: z.string().regex(/^[a-z_]{1,40}$/), id }),
  z.object({ kind: z.literal('signal'), id: z.string().regex(/^[\w-]{1,128}$/) }),
]);
export type WindowItem = z.infer<typeof windowItemSchema>;

/** The parts of the queue's selected alert that a window can follow. */
export const ASPECTS = ['ticket', 'signal', 'entity'] as const;
export const aspectSchema = z.enum(ASPECTS);
export type Aspect = z.infer<typeof aspectSchema>;

export const ASPECT_NAMES: Record<Aspect, string> = {
  ticket: 'Ticket',
  signal: 'Signal',
  entity: 'Entity',
};

export const windowContentSchema = z.discriminatedUnion('kind', [
  ...windowItemSchema.options,
  z.object({ kind: z.literal('follow'), aspect: aspectSchema }),
]);
export type WindowContent = z.infer<typeof windowContentSchema>;

/** Where a side window waits while it has nothing to show. */
export const SIDE_WINDOW_ROOT = '/window';

export function windowRoute(content: WindowContent): string {
  if (content.kind === 'follow') return `${SIDE_WINDOW_ROOT}/follow/${content.aspect}`;
  const collection = 'collection' in content ? [content.collection] : [];
  return [SIDE_WINDOW_ROOT, content.kind, ...collection, content.id].join('/');
}

export function isWindowRoute(route: string): boolean {
  return /^\/window(?:[/?#]|$)/i.test(route);
}

/** The reverse of `windowRoute`. Any other route has no content. */
export function contentOfRoute(route: string): WindowContent | undefined {
  if (!isWindowRoute(route)) return undefined;
  const [pathname = ''] = route.split(/[?#]/);
  const [, kind, ...rest] = pathname.split('/').filter(Boolean);
  const last = rest.at(-1);
  const content = windowContentSchema.safeParse({
    kind,
    aspect: last,
    collection: rest[0],
    id: kind === 'signal' ? last : Number(last),
  });
  return content.data;
}
