import { z } from 'zod';
import { propertyOf, textOf } from '#shared/properties.ts';
import { distinctBy, squash } from '#shared/words.ts';
import type { Format } from '../format.ts';
import { dateSchema } from '../reading/dates.ts';
import { proseSchema } from '../reading/text-schemas.ts';
import { scanLines } from './scan-lines.ts';
import { addressesIn, assetNameOf } from './scan.ts';
import type { ScannedHost, ScannedPort } from './scan.ts';

const texts = z.preprocess((value) => [value ?? []].flat(), z.array(z.string()));

const target = z.string().transform((text, context) => {
  const url = URL.parse(text.trim());
  const name = url && /^https?:$/.test(url.protocol) && assetNameOf(url.hostname);
  if (!name) context.addIssue('It is not the URL of a host');
  return name ? { url, name } : z.NEVER;
});

/** `host` is the address in some releases and the name in others, so the name comes from `url`. */
const lineSchema = z.object({
  url: target,
  timestamp: dateSchema().nullish(),
  failed: z.union([z.boolean(), z.stringbool()]).nullish(),
  host: proseSchema,
  host_ip: proseSchema,
  a: texts,
  aaaa: texts,
  title: z.coerce.string().nullish(),
  webserver: proseSchema,
  tech: texts,
  technologies: texts,
});
type Line = z.infer<typeof lineSchema>;

export const httpx: Format = scanLines({
  name: 'httpx',
  isOfTool: isProbe,
  schema: lineSchema,
  findingsOf(probes) {
    // The front page comes first, so that its title is the port's.
    const lines = probes.toSorted(
      (first, second) => first.url.url.pathname.length - second.url.url.pathname.length,
    );
    const date = lines.flatMap(({ timestamp }) => timestamp ?? []).toSorted()[0];
    return { date, hosts: lines.map(hostOf) };
  },
});

function isProbe(record: unknown): boolean {
  const has = (name: string): boolean => propertyOf(record, name) !== undefined;
  const hasResult = has('status_code') || has('failed');
  return (
    textOf(record, 'url') !== undefined && hasResult && ['input', 'scheme', 'webserver'].some(has)
  );
}

function hostOf(line: Line): ScannedHost {
  const { url, name } = line.url;
  const service = url.protocol.slice(0, -1);
  const port = {
    number: Number(url.port || (service === 'https' ? 443 : 80)),
    protocol: 'tcp',
    isOpen: !line.failed,
    service,
    title: line.title?.trim() || undefined,
    products: productsOf(line),
  };
  return {
    name,
    addresses: addressesIn([name, line.host, line.host_ip, ...line.a, ...line.aaaa]),
    aliases: [],
    date: line.timestamp ?? undefined,
    isUp: !line.failed,
    ports: [port],
  };
}

/** Technologies are written `Nginx:1.25`, and the server header `nginx/1.25 (Ubuntu)`. */
function productsOf({ tech, technologies, webserver = '' }: Line): ScannedPort['products'] {
  const detected = [...tech, ...technologies].map((text) => text.split(':'));
  const [header = ''] = webserver.split(' (');
  const server = header.split(/\/| (?=\d)/);
  const isDetected = detected.some(([name = '']) => squash(name).includes(squash(server[0] ?? '')));
  const products = [...detected, ...(isDetected ? [] : [server])].flatMap(([name, version]) =>
    name?.trim() ? [{ name: name.trim(), version: version?.split(' ')[0] || null, cpe: null }] : [],
  );
  return distinctBy(products, ({ name }) => squash(name));
}
