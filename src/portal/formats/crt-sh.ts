import { z } from 'zod';
import { asciiHostOf } from '#shared/indicators/names.ts';
import { propertyOf, textOf } from '#shared/properties.ts';
import { unique } from '#shared/words.ts';
import { checkEach } from './format.ts';
import type { Format, Problem, SignalDraft, Source } from './format.ts';
import { dateSchema, dayOrderOf } from './reading/dates.ts';
import { nameSchema, proseSchema } from './reading/text-schemas.ts';

const CRT_SH: Source = {
  key: 'crt-sh',
  precedence: 30,
  entry: {
    name: 'crt.sh',
    type: 'Certificate logs',
    url: 'https://crt.sh/',
    description: 'A search of the public Certificate Transparency logs.',
  },
};

interface Certificate {
  issuer_name: string;
  serial_number: string;
  name_value: string;
  common_name?: string;
  not_before: string;
  not_after: string;
}

export const crtSh: Format = {
  name: 'crt.sh certificates',
  read({ json }) {
    const rows: unknown[] = Array.isArray(json) ? json : [json];
    if (!rows.some((row) => textOf(row, 'name_value') && propertyOf(row, 'issuer_name'))) {
      return undefined;
    }
    const { valid, skipped } = checkEach(rows, schemaFor(rows), (_, at) => `record ${at + 1}`);
    // A certificate is logged twice: once before it is signed, and once after.
    const entries = Map.groupBy(
      valid,
      ({ value }) => `${value.issuer_name}/${value.serial_number}`,
    );
    const read = [...entries].flatMap(([key, [first, ...copies]]) => {
      if (!first) return [];
      const hosts = unique([first, ...copies].flatMap(({ value }) => hostsOf(value))).toSorted();
      return [draftOf(key, first.value, hosts, first.original)];
    });
    const signals = read.filter((each) => 'key' in each);
    const problems = read.filter((each) => 'reason' in each);
    return { source: CRT_SH, entries: [], signals, skipped: [...skipped, ...problems], notes: [] };
  },
};

function schemaFor(rows: unknown[]): z.ZodType<Certificate> {
  const dates = rows.flatMap((row) => [textOf(row, 'not_before'), textOf(row, 'not_after')]);
  const date = dateSchema(dayOrderOf(dates));
  return z.object({
    issuer_name: nameSchema,
    serial_number: nameSchema.transform((serial) => serial.toLowerCase()),
    name_value: z.string(),
    common_name: proseSchema,
    not_before: date,
    not_after: date,
  });
}

/** The names also hold e-mail addresses and free text. A wildcard stands for its domain. */
function hostsOf({ name_value: names, common_name: commonName = '' }: Certificate): string[] {
  const lines = [...names.split(/[\r\n]+/), commonName];
  return lines.flatMap((line) => asciiHostOf(line.trim().replace(/^\*\./, '')) ?? []);
}

function draftOf(
  key: string,
  certificate: Certificate,
  hosts: string[],
  original: unknown,
): SignalDraft | Problem {
  const {
    issuer_name: issuer,
    serial_number: serial,
    not_before: from,
    not_after: to,
  } = certificate;
  const [title] = hosts;
  if (!title) return { record: `certificate ${serial}`, reason: 'It names no host' };
  const fields: SignalDraft['fields'] = {
    title,
    text: `Issued by ${issuer}. Valid from ${from.slice(0, 10)} to ${to.slice(0, 10)}. Serial ${serial}.`,
    timestamp: from,
    published_at: from,
    collector: 'crt_sh',
    category: 'certificate',
    tlp: 'CLEAR',
    attributes: { hostname: hosts },
  };
  // A search returns only the names that match it, so two searches may each have a part of them.
  return { key: `${key}/${hosts.join(',')}`, date: from, fields, entities: [], original };
}
