// What a collector reads for itself, before any file format sees it: paging, ids and RDAP.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readListings, signalLineOf } from '#portal/collectors/services/phishing-listings.ts';
import { bootstrapSchema, readRegistration, serverFor } from '#portal/formats/rdap.ts';
import { collectingPortal } from '../support/collecting.ts';
import { RDAP_DOMAIN, RDAP_NETWORK } from '../support/mock-rdap.ts';
import { jsonVariants, mutatedText } from '../support/mutations.ts';
import { nvdPage } from '../support/public-services.ts';

const seed = 20_261_225;
const TIME = '2026-03-01T10:00:00.000Z';
const UUID = '00000000-0000-4000-8000-000000000001';
/** Our own errors are sentences. Those of JavaScript, such as a TypeError, have no full stop. */
const CLEAR_OR_NONE = /\.$|^$/;

const REPORT = {
  type: 'report',
  id: `report--${UUID}`,
  name: 'Stoats',
  published: TIME,
  created_by_ref: `identity--${UUID}`,
  object_refs: [`malware--${UUID}`],
};
const POST = { message_id: 7, date: 1_772_359_200, chat: { id: -1, title: 'Dock' }, text: 'Logs' };

/** Each run is given an address of its own, so that no cursor is left from the one before. */
const SERVICES = {
  taxii: {
    settings: (base: string) => ({ collections: [`${base}/collections/c1/`] }),
    reply: { more: true, next: '2', objects: [REPORT] },
    end: {},
  },
  nvd: {
    settings: (address: string) => ({ address }),
    reply: nvdPage([{ cve: { id: 'CVE-2099-1001', published: TIME, lastModified: TIME } }]),
    end: nvdPage([]),
  },
  telegram: {
    settings: (api: string) => ({ api, token: '12:ab' }),
    reply: { ok: true, result: [{ update_id: 41, channel_post: POST }] },
    end: { ok: true, result: [] },
  },
  'misp-feeds': {
    settings: (base: string) => ({ feeds: [base] }),
    reply: { [UUID]: { info: 'Stoats', timestamp: '1772445600' } },
    end: { Event: { uuid: UUID, info: 'Stoats', date: '2026-03-01', Attribute: [] } },
  },
};

test.each(Object.keys(SERVICES))('a mutated reply to %s is read or refused', async (name) => {
  const { settings, reply, end } = SERVICES[name];
  const { server, collect } = await collectingPortal();
  server.on('service.example/', () => ({ body: end }));
  let runs = 0;
  const errorFrom = async (body: string) => {
    server.fail('service.example/', { body });
    return (await collect(name, settings(`https://service.example/${runs++}`))).last_error ?? '';
  };

  const sample = JSON.stringify(reply);
  expect(await errorFrom(sample)).toBe('');
  const replies = fc.oneof(mutatedText(sample), fc.constantFrom(...jsonVariants(sample)));
  for (const body of await fc.sample(replies, { seed, numRuns: 60 })) {
    expect.soft(await errorFrom(body), body).toMatch(CLEAR_OR_NONE);
  }
});

test('a TAXII object with an odd reference does not hold up its collection', async () => {
  const { server, collect } = await collectingPortal();
  const odd = { ...REPORT, id: REPORT.id.replace(/1$/, '2'), object_refs: [{ toString: 1 }] };
  server.serve('service.example/', { objects: [odd, REPORT] });
  const run = await collect('taxii', SERVICES.taxii.settings('https://service.example'));
  expect(run.last_error).toBeNull();
  expect(run.total_added).toBeGreaterThan(0);
});

test('a reply that is nested too deep is refused, with its host', async () => {
  const { server, collect } = await collectingPortal();
  server.serve('service.example/', '['.repeat(201));
  const run = await collect('nvd', SERVICES.nvd.settings('https://service.example/'));
  expect(run.last_error).toBe(
    'The reply from service.example is nested deeper than the limit of 200 levels.',
  );
});

test.each([RDAP_DOMAIN, RDAP_NETWORK])('mutated RDAP for a $objectClassName is read', (reply) => {
  for (const text of jsonVariants(JSON.stringify(reply))) {
    expect(() => readRegistration(JSON.parse(text)), text).not.toThrow();
  }
});

test('a mutated list of RDAP servers gives an address or none', async () => {
  const entries = mutatedText('example', '198.51.100.0/24', '2001:db8::/32');
  const servers = mutatedText('https://rdap.example/');
  for (const [entry, server] of await fc.sample(fc.tuple(entries, servers), {
    seed,
    numRuns: 500,
  })) {
    const list = bootstrapSchema.parse({ services: [[[entry], [server]]] });
    for (const subject of ['a.example', '198.51.100.7', '2001:db8::7']) {
      expect(URL.canParse(serverFor(list, subject) ?? 'none:'), `${entry} ${server}`).toBe(true);
    }
  }
});

test('a mutated phishing list gives lines of JSON', async () => {
  const list = new URL('https://harbour.example/list');
  const lists = mutatedText(
    '0.0.0.0 a.example\n2026/03/02 11:10:00,hxxps://b[.]example/in,Monex\n',
  );
  for (const text of await fc.sample(lists, { seed, numRuns: 500 })) {
    for (const [listed, line] of await readListings(
      Buffer.from(text),
      new AbortController().signal,
    )) {
      expect(JSON.parse(signalLineOf(listed, line, list)).id).toBe(listed);
    }
  }
});
