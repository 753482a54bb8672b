import { z } from 'zod';
import { optionalText, optionalTime, textList, time } from './basics.ts';

export const DNS_STATUSES = [
  'found',
  'no address',
  'wildcard',
  'not found',
  'could not check',
] as const;
export type DnsStatus = (typeof DNS_STATUSES)[number];

const dnsAnswerSchema = z.object({
  status: z.enum(DNS_STATUSES),
  problem: optionalText.describe('Why it could not be checked'),
  addresses: textList.describe('After a failed check, those of the last one that worked'),
  mail_servers: textList,
});
export type DnsAnswer = z.infer<typeof dnsAnswerSchema>;

/** What RDAP says about a domain or a network. */
const registrationSchema = z.object({
  provider: optionalText.describe("The registrar, or the network's holder"),
  abuse_email: optionalText,
  registered_at: optionalTime,
  expires_at: optionalTime,
  statuses: textList,
  name_servers: textList,
});
export type Registration = z.infer<typeof registrationSchema>;

export const hostCheckSchema = z
  .object({
    host: z.string(),
    checked_at: time,
    dns: dnsAnswerSchema,
    domain: registrationSchema.nullable().default(null),
    network: registrationSchema.nullable().default(null),
    rdap_at: optionalTime.describe('When RDAP last answered'),
    rdap_problem: optionalText,
  })
  .meta({ id: 'HostCheck' });
export type HostCheck = z.infer<typeof hostCheckSchema>;
