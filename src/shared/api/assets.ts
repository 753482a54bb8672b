import { z } from 'zod';
import { baseScoreSchema } from '../cvss.ts';
import { optionalText, optionalTime, prioritySchema, textList, time } from './basics.ts';
import { recordFields } from './record.ts';

const SCAN_TOOLS = ['nmap', 'httpx', 'subfinder', 'certificate'] as const;
export type ScanTool = (typeof SCAN_TOOLS)[number];
const tool = z.enum(SCAN_TOOLS);

const ASSET_CHANGES = ['new', 'gone', 'back', 'port_opened', 'port_closed'] as const;
const changeKind = z.enum(ASSET_CHANGES);

const score = baseScoreSchema.nullable().default(null);

const productSchema = z.object({
  name: z.string(),
  version: optionalText,
  cpe: optionalText,
  tool,
});
export type Product = z.infer<typeof productSchema>;

const statedCveSchema = z.object({ name: z.string(), cvss: score });
export type StatedCve = z.infer<typeof statedCveSchema>;

const portSchema = z.object({
  number: z.int(),
  protocol: z.string(),
  is_open: z.boolean().describe('A port that has closed stays listed'),
  service: optionalText,
  title: optionalText.describe('Of its web page'),
  products: z.array(productSchema).default([]),
  stated_cves: z.array(statedCveSchema).default([]),
  tools: z.array(tool).describe('Those that have found it open'),
  first_seen_at: time,
  checked_at: time,
});
export type Port = z.infer<typeof portSchema>;

const assetCveSchema = z.object({
  name: z.string(),
  vulnerability_id: z.int().nullable().describe('Null if it is not in the catalogue'),
  basis: z
    .enum(['stated', 'product'])
    .describe('A scan states it, or it only matches a product, whatever its version'),
  port: z.string(),
  product: optionalText,
  cvss: score,
  known_exploited: z.boolean(),
  priority: prioritySchema.nullable(),
  found_at: time.describe('When its basis or seriousness last changed'),
});
export type AssetCve = z.infer<typeof assetCveSchema>;

const sightingSchema = z.object({
  tool,
  seen_at: optionalTime,
  missed_at: optionalTime.describe('When it last looked, and did not find the asset'),
});
export type Sighting = z.infer<typeof sightingSchema>;

const changeSchema = z.object({
  kind: changeKind,
  port: optionalText,
  at: time,
  tool,
  is_recent: z.boolean().describe('That tool has not covered the asset since'),
});
export type AssetChange = z.infer<typeof changeSchema>;

export const assetFields = recordFields.extend({
  status: z.enum(['live', 'gone']).default('live'),
  domain: optionalText.describe('The registered domain; null for a bare address'),
  aliases: textList.describe('Reverse DNS names'),
  addresses: textList,
  ports: z.array(portSchema).default([]),
  open_ports: textList.describe('Such as `443/tcp`'),
  technologies: textList,
  cves: z.array(assetCveSchema).default([]).describe('The most urgent first'),
  priority: prioritySchema.nullable().default(null).describe('The highest among its CVEs'),
  first_seen_at: time,
  last_seen_at: time,
  sightings: z.array(sightingSchema).default([]),
  changes: z.array(changeSchema).default([]).describe('The newest first'),
  recent_changes: z.array(changeKind).default([]),
  is_baseline: z.boolean().default(false).describe('It came with the first import of its domain'),
  scan_ids: z.array(z.int()).default([]).describe('The latest port scans that covered it'),
});
export type Asset = z.infer<typeof assetFields>;

const portRangeSchema = z.object({ protocol: z.string(), from: z.int(), to: z.int() });
export type PortRange = z.infer<typeof portRangeSchema>;

export const scanFields = recordFields.extend({
  tool,
  scanned_at: time,
  undated: z.boolean().describe('The file has no date, so `scanned_at` is when it was imported'),
  probed: z.array(portRangeSchema).default([]),
  is_complete: z.boolean().describe('Its import ran to the end'),
});
export type ScanRecord = z.infer<typeof scanFields>;

export function portLabel({ number, protocol }: Pick<Port, 'number' | 'protocol'>): string {
  return `${number}/${protocol}`;
}

export function productLabel({ name, version }: Product): string {
  return version ? `${name} ${version}` : name;
}
