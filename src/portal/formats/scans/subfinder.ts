import { z } from 'zod';
import { exactHostOf } from '#shared/exact-host.ts';
import { isWithinDomain } from '#shared/host-name.ts';
import { addressOf } from '#shared/indicators/addresses.ts';
import { unique } from '#shared/words.ts';
import { propertyOf, textOf, type Format } from '../format.ts';
import { isComment, isStructured, linesOf } from '../indicators/plain-text.ts';
import { proseSchema } from '../reading/text-schemas.ts';
import { readScanLines } from './scan-lines.ts';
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

export const subfinder: Format = {
  name: 'subfinder',
  read(document) {
    const read = readScanLines(document, isFoundName, lineSchema);
    if (!read) return undefined;
    const { lines, skipped } = read;
    const asked = unique(lines.flatMap(({ input = '' }) => exactHostOf(input) ?? []));
    // A name on a broken line is not gone, and a broken last line means that more are missing.
    const searched = { domains: skipped.length > 0 ? [] : asked.toSorted(), networks: [] };
    const hosts = lines.map(({ host, ip }) => hostOf(host, ip));
    return draftsOfScan({ tool: 'subfinder', hosts, searched }, skipped);
  },
};

/** Without -json, only whose names they are tells subfinder's output from a block list. */
export const ownHostList: Format = {
  name: 'list of your host names',
  read(document, { ownDomains }) {
    if (ownDomains.length === 0 || isStructured(document)) return undefined;
    const hosts: ScannedHost[] = [];
    for (const line of linesOf(document.text)) {
      if (isComment(line)) continue;
      const [, written = '', address] = PLAIN_LINE.exec(line.text) ?? [];
      const name = exactHostOf(written);
      const isOwn = name && ownDomains.some((domain) => isWithinDomain(name, domain));
      if (!isOwn || (address && !addressOf(address))) return undefined;
      hosts.push(hostOf(name, address));
    }
    return hosts.length > 0 ? draftsOfScan({ tool: 'subfinder', hosts }, []) : undefined;
  },
};

function isFoundName(record: unknown): boolean {
  const hasSource = propertyOf(record, 'source') ?? propertyOf(record, 'sources');
  return Boolean(textOf(record, 'host') && textOf(record, 'input') && hasSource);
}

function hostOf(name: string, address: string | undefined): ScannedHost {
  return { name, addresses: addressesIn([address]), aliases: [], isUp: true, ports: [] };
}
