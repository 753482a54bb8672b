import { z } from 'zod';
import { exactHostOf } from '#shared/exact-host.ts';
import { isWithinDomain } from '#shared/host-name.ts';
import { addressOf } from '#shared/indicators/addresses.ts';
import { propertyOf, textOf } from '#shared/properties.ts';
import { unique } from '#shared/words.ts';
import { lineFormat } from '../format.ts';
import type { Drafts, Format, Part, Problem } from '../format.ts';
import { isComment, isStructured, linesOf } from '../indicators/plain-text.ts';
import { proseSchema } from '../reading/text-schemas.ts';
import { scanLines } from './scan-lines.ts';
import { addressesIn, draftsOfScan, type ScannedHost } from './scan.ts';

/** `name`, `name,address,source` with -oI, or `name,[source,source]` with -cs. */
const PLAIN_LINE = /^([\w.*-]+)(?:,([\da-f.:]+),\w+|,\[[\w,]*\])?$/i;

const lineSchema = z.object({
  host: z.string().transform((text, context) => {
    const name = exactHostOf(text);
    if (!name) context.addIssue('It is not a host name');
    return name ?? z.NEVER;
  }),
  input: proseSchema,
  ip: proseSchema,
});

export const subfinder: Format = scanLines({
  name: 'subfinder',
  isOfTool: isFoundName,
  schema: lineSchema,
  findingsOf(lines, isComplete) {
    const asked = unique(lines.flatMap(({ input = '' }) => exactHostOf(input) ?? []));
    // A name on a broken line is not gone, and a broken last line means that more are missing.
    const searched = { domains: isComplete ? asked.toSorted() : [], networks: [] };
    return { hosts: lines.map(({ host, ip }) => hostOf(host, ip)), searched };
  },
});

/** Without -json, only whose names they are tells subfinder's output from a block list. */
export const ownHostList: Format = lineFormat('list of your host names', (head, { ownDomains }) => {
  if (ownDomains.length === 0 || isStructured(head)) return undefined;
  const first = linesOf(head.text).filter((line) => !isComment(line));
  const isOwnList = first.length > 0 && first.every(({ text }) => ownHostIn(text, ownDomains));
  return isOwnList ? { start: () => ownHostReader(ownDomains), roughKeys: () => [] } : undefined;
});

function ownHostReader(ownDomains: string[]): (part: Part) => Drafts {
  const hosts: ScannedHost[] = [];
  return ({ text, firstLine, isLast }) => {
    const skipped: Problem[] = [];
    for (const line of linesOf(text, firstLine).filter((each) => !isComment(each))) {
      const host = ownHostIn(line.text, ownDomains);
      if (host) hosts.push(host);
      else skipped.push({ record: `line ${line.number}`, reason: 'It is not one of your hosts' });
    }
    return draftsOfScan({ tool: 'subfinder', hosts: isLast ? hosts : [] }, skipped);
  };
}

function ownHostIn(line: string, ownDomains: string[]): ScannedHost | undefined {
  const [, written = '', address] = PLAIN_LINE.exec(line) ?? [];
  const name = exactHostOf(written);
  const isOwn = name && ownDomains.some((domain) => isWithinDomain(name, domain));
  return isOwn && (!address || addressOf(address)) ? hostOf(name, address) : undefined;
}

function isFoundName(record: unknown): boolean {
  const hasSource = propertyOf(record, 'source') ?? propertyOf(record, 'sources');
  return Boolean(textOf(record, 'host') && textOf(record, 'input') && hasSource);
}

function hostOf(name: string, address: string | undefined): ScannedHost {
  return { name, addresses: addressesIn([address]), aliases: [], isUp: true, ports: [] };
}
