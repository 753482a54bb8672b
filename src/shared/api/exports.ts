import { z } from 'zod';
import { anyCase, TLP_LEVELS } from './basics.ts';

export const EXPORT_FORMATS = ['stix', 'misp', 'csv', 'indicators'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const INTELLIGENCE_PATHS = ['issue/finished_intel', 'issue/raw_intel', 'issue/incidents'];
export const TICKET_PATHS = [
  ...INTELLIGENCE_PATHS,
  'issue/takedowns',
  'issue/rfis',
  'issue/support',
];
const STIX_CATALOGUES = ['threat_actors', 'malware_kits', 'attcks', 'vulnerabilities'];

/** The formats that can say something about a collection's records. */
export function exportFormatsOf(path: string): readonly ExportFormat[] {
  if (INTELLIGENCE_PATHS.includes(path)) return EXPORT_FORMATS;
  if (STIX_CATALOGUES.some((name) => path === `catalog/${name}`)) return ['stix', 'csv'];
  return path === 'signals' || path === 'ips' ? ['csv', 'indicators'] : ['csv'];
}

export const exportRequestSchema = z
  .strictObject({
    path: z.string().describe("The collection's path, such as `issue/raw_intel`"),
    format: anyCase(z.enum(EXPORT_FORMATS)),
    ids: z.array(z.union([z.int(), z.string()])).optional(),
    filter: z.string().optional(),
  })
  .refine(
    ({ ids, filter }) => (ids === undefined) !== (filter === undefined),
    'Send ids or a filter',
  )
  .meta({ id: 'ExportRequest' });
export type ExportRequest = z.infer<typeof exportRequestSchema>;

export const exportedFileSchema = z
  .object({
    file_name: z.string(),
    count: z.int().describe('How many records it holds'),
    tlp: z.enum(TLP_LEVELS).describe('The strictest marking in it'),
    text: z.string(),
  })
  .meta({ id: 'ExportedFile' });
export type ExportedFile = z.infer<typeof exportedFileSchema>;
