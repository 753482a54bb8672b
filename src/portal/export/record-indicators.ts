import { z } from 'zod';
import { strictestTlp, textList, tlpSchema, UNMARKED_TLP, type Tlp } from '#shared/api/basics.ts';
import { indicatorSchema, type Indicator } from '#shared/api/indicators.ts';
import { indicatorLines } from '#shared/api/tickets.ts';
import { classifyIndicator } from '#shared/indicators/extract.ts';
import type { Fields } from '../store/records.ts';

export type MarkedIndicator = Indicator & { tlp: Tlp };

/** Where reports, alerts, signals and addresses each keep their indicators. */
const holderSchema = z.object({
  tlp: tlpSchema,
  indicators: z.array(indicatorSchema).optional(),
  iocs: z.string().default(''),
  attributes: z.object({ email: textList, ip: textList, hostname: textList }).prefault({}),
  ip: z.string().default(''),
});

export function ownTlpOf(record: Fields): Tlp {
  return tlpSchema.parse(record.tlp) ?? UNMARKED_TLP;
}

/** The marking for a record together with its indicators. */
export function overallTlpOf(record: Fields): Tlp {
  const { indicators = [] } = holderSchema.parse(record);
  return strictestTlp([ownTlpOf(record), ...indicators.map(({ tlp }) => tlp)]) ?? UNMARKED_TLP;
}

export function indicatorsOf(record: Fields): MarkedIndicator[] {
  const { indicators, iocs, attributes, ip } = holderSchema.parse(record);
  const lines = indicatorLines([iocs, ip, ...Object.values(attributes).flat()].join('\n'));
  return (indicators ?? lines.map(indicatorFrom)).map((indicator) => ({
    ...indicator,
    tlp: indicator.tlp ?? ownTlpOf(record),
  }));
}

function indicatorFrom(line: string): Indicator {
  return indicatorSchema.parse(classifyIndicator(line) ?? { type: 'other', value: line });
}
